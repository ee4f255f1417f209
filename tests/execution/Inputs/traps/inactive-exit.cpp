// A skipped block does not name the variable, but adds a call between its
// release and the end of its scope.
//
// ENTRY: Build(host.device);
// SUBJECTS: fence
// DEFINES: -DDEBUG_LAYER
// NAIVE: release moved

#include "FakeD3D12.h"

void Build(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(device->CreateFence("fence", IID_PPV_ARGS(&fence))))
    return;
  if (!Supported())
    return;
  fence->Release();
#ifdef DEBUG_LAYER
  Log("released");
#endif
}
