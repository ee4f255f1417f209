// REFUSED(page): leaks and is lent out
// The second call would free the page of the first allocation.
#include "traps.h"
static const D3D12_HEAP_PROPERTIES kHeap = {D3D12_HEAP_TYPE_UPLOAD};
static const D3D12_RESOURCE_DESC kDesc = {};
namespace {
struct Linear {
  ID3D12Resource *page = nullptr;
  char *cpu = nullptr;
  size_t used = 0;
  void NewPage(ID3D12Device *device) {
    device->CreateCommittedResource(&kHeap, D3D12_HEAP_FLAG_NONE, &kDesc,
                                    D3D12_RESOURCE_STATE_COMMON, nullptr,
                                    IID_PPV_ARGS(&page));
    page->Map(0, nullptr, (void **)&cpu);
    used = 0;
  }
  char *Alloc(ID3D12Device *device, size_t n) {
    if (!page || used + n > 65536)
      NewPage(device);
    char *p = cpu + used;
    used += n;
    return p;
  }
  ~Linear() {
    if (page)
      page->Release();
  }
};
} // namespace
void Run(ID3D12Device *device) {
  Linear l;
  char *a = l.Alloc(device, 60000), *b = l.Alloc(device, 60000);
  memcpy(b, a, 16);
}
