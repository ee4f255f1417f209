// REFUSED(page): leaks and is lent out
// The second call would free the resource in the first barrier.
#include "traps.h"
static const D3D12_HEAP_PROPERTIES kHeap = {D3D12_HEAP_TYPE_UPLOAD};
static const D3D12_RESOURCE_DESC kDesc = {};
namespace {
struct Pool {
  ID3D12Resource *page = nullptr;
  void NewPage(ID3D12Device *device) {
    device->CreateCommittedResource(&kHeap, D3D12_HEAP_FLAG_NONE, &kDesc,
                                    D3D12_RESOURCE_STATE_COMMON, nullptr,
                                    IID_PPV_ARGS(&page));
  }
  void Barrier(ID3D12Device *device, D3D12_RESOURCE_BARRIER &b) {
    NewPage(device);
    b.Transition.pResource = page;
  }
  ~Pool() {
    if (page)
      page->Release();
  }
};
} // namespace
void Run(ID3D12Device *device, ID3D12GraphicsCommandList *list,
         ID3D12CommandQueue *) {
  Pool p;
  D3D12_RESOURCE_BARRIER b[2] = {};
  p.Barrier(device, b[0]);
  p.Barrier(device, b[1]);
  list->ResourceBarrier(2, b);
}
