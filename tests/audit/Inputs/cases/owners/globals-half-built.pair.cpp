// The teardown also runs when the setup has failed before it made the fence.
#include <windows.h>
#include <d3d12.h>

static ID3D12Heap *heap;
static ID3D12Fence *fence;

static bool Start(ID3D12Device *device, const D3D12_HEAP_DESC &desc) {
  return SUCCEEDED(device->CreateHeap(&desc, IID_PPV_ARGS(&heap))) &&
         SUCCEEDED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
}

static void Stop() {
  fence->Release(); // BUG(fence) // WRONG
  if (fence) // NEEDED
    fence->Release(); // NEEDED
  if (heap)
    heap->Release();
}

void Run(ID3D12Device *device, const D3D12_HEAP_DESC &desc) {
  if (!Start(device, desc)) {
    Stop();
    return;
  }
  fence->Signal(1);
  Stop();
}
