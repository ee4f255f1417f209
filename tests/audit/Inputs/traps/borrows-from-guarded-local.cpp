// REFUSED(fence): goes where its reference cannot be followed
// BECOMES: fence->Release(); fence = Checked(guarded); }
#include "traps.h"
#include <functional>
void AtEnd(std::function<void()> work);
ID3D12Fence *Checked(ID3D12Fence *given) { return given; }
void Run(ID3D12Device *device) {
  ID3D12Fence *guarded = nullptr, *fence = nullptr;
  AtEnd([&] {
    guarded->Release();
    guarded = nullptr;
  });
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    return;
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&guarded));
  fence = Checked(guarded);
}
