// The helper's flag says whether its result is a new object, and the caller ignores it.
#include <windows.h>
#include <d3d12.h>

static ID3D12Fence *SharedOrNewFence(ID3D12Device *device, ID3D12Fence *shared, bool *created) {
  *created = false;
  if (shared)
    return shared;
  ID3D12Fence *made = nullptr;
  *created = SUCCEEDED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&made)));
  return made;
}

void Drain(ID3D12Device *device, ID3D12CommandQueue *queue, ID3D12Fence *shared) {
  bool created = false;
  ID3D12Fence *fence = SharedOrNewFence(device, shared, &created); // BUG(fence)
  if (!fence)
    return;
  const UINT64 next = fence->GetCompletedValue() + 1;
  queue->Signal(fence, next);
  fence->SetEventOnCompletion(next, nullptr);
  if (created) // NEEDED
    fence->Release(); // NEEDED
}
