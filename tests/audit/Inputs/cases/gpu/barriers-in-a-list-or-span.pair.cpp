// AUDIT: --extra-arg=-std=c++20
// BUG(listed)
// BUG(spanned)
#include "gpu.h"
#include <span>

struct Loader : Gpu {
  static D3D12_RESOURCE_BARRIER For(ID3D12Resource *resource) {
    D3D12_RESOURCE_BARRIER barrier = {};
    barrier.UAV.pResource = resource;
    return barrier;
  }
  void Span(std::span<const D3D12_RESOURCE_BARRIER> all) {
    list->ResourceBarrier(UINT(all.size()), all.data());
  }
  void List(std::initializer_list<D3D12_RESOURCE_BARRIER> all) {
    for (const D3D12_RESOURCE_BARRIER &each : all)
      Span({&each, 1});
  }
  void First(ID3D12Device *device) {
    ComPtr<ID3D12Resource> listed;
    MakeBuffer(device, listed);
    Open();
    List({For(listed.Get())});
    Show();
    Drain(); // NEEDED
  }
  void Second(ID3D12Device *device) {
    ComPtr<ID3D12Resource> spanned;
    MakeBuffer(device, spanned);
    Open();
    std::vector<D3D12_RESOURCE_BARRIER> all;
    all.push_back(For(spanned.Get()));
    Span(all);
    Show();
    Drain(); // NEEDED
  }
};
