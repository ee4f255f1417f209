// REFUSED(fence): may be left by this call with an object that it has released
// REFUSED(wrapped): may be left by this call with an object that it has released
// REFUSED(kept): may be left by this call with an object that it has released
// The helper cleans up after its own failure, and leaves the output as it is.
#include "traps.h"
HRESULT Start(ID3D12Device *device, ID3D12Fence **out) {
  HRESULT hr = device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(out));
  if (FAILED(hr))
    return hr;
  hr = (*out)->Signal(1);
  if (FAILED(hr))
    (*out)->Release();
  return hr;
}
bool Wrap(ID3D12Device *device, ID3D12Fence **out) {
  return SUCCEEDED(Start(device, out));
}
void Direct(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(Start(device, &fence)))
    return;
  fence->Release();
}
void Wrapped(ID3D12Device *device) {
  ID3D12Fence *wrapped = nullptr;
  if (Wrap(device, &wrapped))
    wrapped->Signal(2);
}
struct Owner {
  explicit Owner(ID3D12Device *device) { made = Wrap(device, &kept); }
  ~Owner() {
    if (made)
      kept->Release();
  }
  ID3D12Fence *kept = nullptr;
  bool made;
};
