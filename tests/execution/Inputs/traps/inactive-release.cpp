// Each configuration has its own release, and the checks see only one.
//
// ENTRY: Build(host.device);
// SUBJECTS: fence
// DEFINES: -DEAGER
// NAIVE: release moved

#include "FakeD3D12.h"

void Build(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(device->CreateFence("fence", IID_PPV_ARGS(&fence))))
    return;
  if (!Supported())
    return;
#if defined(EAGER)
  fence->Release();
  Log("eager");
#else
  Log("lazy");
  fence->Release();
#endif
}
