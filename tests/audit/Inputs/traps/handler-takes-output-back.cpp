// The handler releases what the output was given.
// REFUSED(i): is handed over here on some paths and only lent on others
#include <d3d11.h>
#include <d3d12.h>
#include <dxgi1_6.h>
void Work();
void Add4(ID3D12Device *dev, ID3D12Fence **out) {
  ID3D12Fence *i = nullptr;
  if (FAILED(dev->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&i))))
    return;
  try {
    *out = i;
    Work();
  } catch (...) {
    *out = nullptr;
    i->Release();
  }
}
