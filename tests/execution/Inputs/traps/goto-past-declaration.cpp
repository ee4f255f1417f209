// A goto may pass a raw pointer without an initialiser, but not a ComPtr.
//
// ENTRY: Build(host.device);
// SUBJECTS: fence
// NAIVE: fixed code does not compile

#include "FakeD3D12.h"

void Build(ID3D12Device *device) {
  if (!Supported())
    goto done;
  ID3D12Fence *fence;
  if (FAILED(device->CreateFence("fence", IID_PPV_ARGS(&fence))))
    goto done;
  Bind(fence);
  fence->Release();
done:
  Log("done");
}
