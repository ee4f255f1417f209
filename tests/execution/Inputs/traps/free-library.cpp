// FreeLibrary unloads the code of Release(), so the release must stay before
// it.
//
// ENTRY: Build(host.device);
// SUBJECTS: fence
// NAIVE: released-after-unload after the fix

#include "FakeD3D12.h"

void Build(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(device->CreateFence("fence", IID_PPV_ARGS(&fence))))
    return;
  if (!Supported())
    return;
  fence->Release();
  FreeLibrary(nullptr);
}
