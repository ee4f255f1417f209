// REFUSED(g_allocator): would be released at exit
// REFUSED(g_shader): would be released at exit
// BECOMES: Microsoft::WRL::ComPtr<ID3D12Fence> fence;
// BECOMES: Shutdown(queue, fence.Get());
#include "traps.h"
static ID3D12Fence *g_frame;
static ID3D12CommandAllocator *g_allocator;
static ID3DBlob *g_shader;
static void Init(ID3D12Device *device) {
  D3DCreateBlob(16, &g_shader);
  device->CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT,
                                 IID_PPV_ARGS(&g_allocator));
}
static void ShutdownQueue(ID3D12CommandQueue *queue, ID3D12Fence *fence) {
  queue->Signal(fence, 1);
  while (fence->GetCompletedValue() > 1) {
  }
}
static void Shutdown(ID3D12CommandQueue *queue, ID3D12Fence *fence) {
  if (g_shader) {
    g_shader->Release();
    g_shader = nullptr;
  }
  ShutdownQueue(queue, fence);
}
void Run(ID3D12Device *device, ID3D12GraphicsCommandList *list,
         ID3D12CommandQueue *queue) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    return;
  Init(device);
  list->Reset(g_allocator, nullptr);
  list->Close();
  ID3D12CommandList *l = list;
  queue->ExecuteCommandLists(1, &l);
  Shutdown(queue, fence);
  fence->Release();
}
