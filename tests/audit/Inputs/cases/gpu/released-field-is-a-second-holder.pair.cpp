// The release ends the object only if nothing else holds it.
// BUG(current)
#include "gpu.h"

static ComPtr<ID3D12Resource> owner;
static ID3D12Resource *current;

void Begin(ID3D12Device *device) {
  MakeBuffer(device, owner);
  current = owner.Get();    // NEEDED
  current->AddRef();        // NEEDED
  current = owner.Detach(); // WRONG
}

void End(ID3D12CommandQueue *queue, ID3D12GraphicsCommandList *list) {
  list->DiscardResource(current, nullptr);
  Check(list->Close());
  ID3D12CommandList *batch[] = {list};
  queue->ExecuteCommandLists(1, batch);
  current->Release();
}
