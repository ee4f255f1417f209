// The last #include is conditional, and the new one must land in every
// configuration.
//
// ENTRY: Build(host.device);
// SUBJECTS: fence
// DEFINES: -DWITH_ASSERTS

#include "FakeD3D12.h"

#ifdef WITH_ASSERTS
#include <assert.h>
#endif

void Build(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(device->CreateFence("fence", IID_PPV_ARGS(&fence))))
    return;
  if (!Supported())
    return;
  fence->Release();
}
