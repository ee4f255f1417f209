// The leaking exit unloads the library first, so a release at the end of the
// scope would call unloaded code.
//
// ENTRY: Build(host.device);
// SUBJECTS: fence
// NAIVE: released-after-unload after the fix

#include "FakeD3D12.h"

void Build(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(device->CreateFence("fence", IID_PPV_ARGS(&fence))))
    return;
  if (!Supported()) {
    FreeLibrary(nullptr);
    return;
  }
  fence->Release();
}
