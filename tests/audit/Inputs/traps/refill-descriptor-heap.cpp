// REFUSED(heap): leaks and is lent out
// The second call would free the heap of the first descriptor.
#include "traps.h"
static const D3D12_DESCRIPTOR_HEAP_DESC kViews = {
    D3D12_DESCRIPTOR_HEAP_TYPE_RTV, 1};
namespace {
struct Descriptors {
  ID3D12DescriptorHeap *heap = nullptr;
  D3D12_CPU_DESCRIPTOR_HANDLE next{};
  int left = 0;
  D3D12_CPU_DESCRIPTOR_HANDLE Allocate(ID3D12Device *device) {
    if (!left) {
      device->CreateDescriptorHeap(&kViews, IID_PPV_ARGS(&heap));
      next = heap->GetCPUDescriptorHandleForHeapStart();
      left = 1;
    }
    D3D12_CPU_DESCRIPTOR_HANDLE r = next;
    next.ptr += 32;
    --left;
    return r;
  }
  ~Descriptors() {
    if (heap)
      heap->Release();
  }
};
} // namespace
void Run(ID3D12Device *device, ID3D12GraphicsCommandList *list) {
  Descriptors d;
  D3D12_CPU_DESCRIPTOR_HANDLE a = d.Allocate(device);
  d.Allocate(device);
  list->OMSetRenderTargets(1, &a, FALSE, nullptr);
}
