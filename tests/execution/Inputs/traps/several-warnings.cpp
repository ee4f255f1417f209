// Three checks warn about each variable. Two fixes of one text cancel, and two
// insertions double, so exactly one warning may carry each rewrite.
//
// ENTRY: Build(host.device);
// SUBJECTS: texture fence
// CHECKS: d3d12-raw-ownership
// CHECKS: d3d12-early-return-leak
// CHECKS: d3d12-missing-release
// NAIVE: release moved

#include "FakeD3D12.h"

void Build(ID3D12Device *device) {
  ID3D12Resource *texture = nullptr;
  if (FAILED(device->CreateCommittedResource("texture", IID_PPV_ARGS(&texture))))
    return;
  ID3D12Fence *fence = nullptr;
  if (FAILED(device->CreateFence("fence", IID_PPV_ARGS(&fence))))
    return;
  if (!Supported())
    return;
  if (Quality()) {
    if (FAILED(device->CreateCommittedResource("texture", IID_PPV_ARGS(&texture))))
      return;
    if (FAILED(device->CreateFence("fence", IID_PPV_ARGS(&fence))))
      return;
  }
  fence->Release();
  texture->Release();
  Log("done");
}
