// REFUSED(fence): needs different edits in different expansions or
// instantiations The template's one text serves a struct that keeps its raw
// field.
#include "traps.h"
struct Owner {
  ID3D12Fence *fence = nullptr;
  ~Owner() {
    if (fence)
      fence->Release();
  }
};
struct View {
  ID3D12Fence *fence;
};
template <class T> void Signal(ID3D12CommandQueue *queue, const T &t) {
  queue->Wait(t.fence, 1);
}
static void Other(ID3D12CommandQueue *queue, ID3D12Fence *f) {
  View v{f};
  Signal(queue, v);
}
void Run(ID3D12Device *device, ID3D12CommandQueue *queue) {
  Owner owner;
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE,
                                 IID_PPV_ARGS(&owner.fence))))
    return;
  Signal(queue, owner);
  Other(queue, owner.fence);
}
