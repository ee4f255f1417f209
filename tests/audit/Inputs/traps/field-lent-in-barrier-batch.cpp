// REFUSED(r): would be released here, but a call that it went to may still rely
#include "traps.h"
#include <vector>
struct Batch {
  std::vector<D3D12_RESOURCE_BARRIER> all;
  void Add(ID3D12Resource *r) {
    D3D12_RESOURCE_BARRIER b = {};
    b.Transition.pResource = r;
    all.push_back(b);
  }
};
struct Texture {
  ID3D12Resource *r = nullptr;
  bool Init(ID3D12Device *device) {
    D3D12_HEAP_PROPERTIES h = {};
    D3D12_RESOURCE_DESC d = {};
    return SUCCEEDED(device->CreateCommittedResource(
        &h, D3D12_HEAP_FLAG_NONE, &d, D3D12_RESOURCE_STATE_COMMON, nullptr,
        IID_PPV_ARGS(&r)));
  }
};
void Run(ID3D12Device *device, ID3D12GraphicsCommandList *list) {
  Batch b;
  {
    Texture t;
    if (!t.Init(device))
      return;
    b.Add(t.r);
  }
  list->ResourceBarrier(1, b.all.data());
}
