// The proxy that operator& returns does not survive reinterpret_cast.
//
// ENTRY: Build(host.device);
// SUBJECTS: fence
// NAIVE: fixed code does not compile

#include "FakeD3D12.h"

void Build(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(device->CreateFence("fence", __uuidof(ID3D12Fence),
                                 reinterpret_cast<void **>(&fence))))
    return;
  if (!Supported())
    return;
  fence->Release();
}
