// BECOMES: Microsoft::WRL::ComPtr<ID3D12Fence> f;
// It is also built with -DNO_EXTRAS.
#include "traps.h"
#ifndef NO_EXTRAS
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;
#endif
void Run(ID3D12Device *device) {
  ID3D12Fence *f = nullptr;
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f))))
    return;
  f->Signal(1);
  f->Release();
}
