// On the failing turn the local is null. What leaks is in the vector.
#include <d3d12.h>
#include <vector>

void Adopt(ID3D12Fence **fences, UINT count);

HRESULT MakeFences(ID3D12Device *device, UINT count) {
  std::vector<ID3D12Fence *> all;
  for (UINT node = 0; node < count; ++node) {
    ID3D12Fence *one = nullptr; // FINE(one)
    const HRESULT hr =
        device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&one));
    if (FAILED(hr))
      return hr; // BUG(all)
    all.push_back(one);
  }
  Adopt(all.data(), count);
  return S_OK;
}
