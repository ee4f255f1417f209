// The ring tells how many buffers the swap chain has.
// BUG(allocators)
#include "gpu.h"
#include <array>

void Run(ID3D12Device *device, ID3D12CommandQueue *queue, IDXGISwapChain3 *chain,
         ID3D12GraphicsCommandList *list, ID3D12Fence *fence) {
  std::array<ComPtr<ID3D12CommandAllocator>, 3> allocators;
  for (auto &each : allocators)
    Check(device->CreateCommandAllocator({}, IID_PPV_ARGS(&each)));
  UINT64 frame = 0;
  while (!GetAsyncKeyState(VK_ESCAPE)) {
    const UINT index = chain->GetCurrentBackBufferIndex();
    if (frame >= 3) Check(fence->SetEventOnCompletion(frame - 2, nullptr)); // NEEDED
    Check(allocators[index]->Reset());
    Check(list->Reset(allocators[index].Get(), nullptr));
    Check(list->Close());
    queue->ExecuteCommandLists(1, (ID3D12CommandList **)&list);
    Check(chain->Present(1, 0));
    Check(queue->Signal(fence, ++frame));
  }
  Check(fence->SetEventOnCompletion(frame, nullptr));
}
