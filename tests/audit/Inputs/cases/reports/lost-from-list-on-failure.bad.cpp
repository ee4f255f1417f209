// On the failing turn the local is null. What leaks is in the vector.
// BUG(list)
// FINE(fence)
#include <d3d12.h>
#include <vector>

struct Fences {
  explicit Fences(ID3D12Fence **given) : all(given, given + 2) {}
  ~Fences() {
    for (ID3D12Fence *each : all)
      each->Release();
  }
  std::vector<ID3D12Fence *> all;
};

HRESULT Make(ID3D12Device *device, Fences **made) {
  std::vector<ID3D12Fence *> list;
  list.resize(2, nullptr);
  for (UINT i = 0; i < 2; i++) {
    ID3D12Fence *fence = nullptr;
    const HRESULT hr = device->CreateFence(0, {}, IID_PPV_ARGS(&fence));
    if (hr != S_OK)
      return hr;
    list[i] = fence;
  }
  *made = new Fences(&list[0]);
  return S_OK;
}
