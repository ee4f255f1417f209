// The swap chain keeps its buffers alive.
#include "gpu.h"

static ID3D12Resource *target;

void Begin(IDXGISwapChain3 *chain) {
  Check(chain->GetBuffer(chain->GetCurrentBackBufferIndex(), IID_PPV_ARGS(&target)));
}

void End(ID3D12CommandQueue *queue, ID3D12GraphicsCommandList *list) {
  list->DiscardResource(target, nullptr);
  Check(list->Close());
  ID3D12CommandList *batch[] = {list};
  queue->ExecuteCommandLists(1, batch);
  target->Release();
}
