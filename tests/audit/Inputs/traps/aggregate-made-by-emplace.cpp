// REFUSED(fence): is set in an initializer that would add
// BECOMES: all.emplace_back(fence.Detach(), 1);
// FLAGS: /std:c++20
// The vector initializes the fields from these arguments.
#include "traps.h"
#include <vector>
struct Retired {
  ID3D12Fence *fence;
  UINT64 value;
};
void Run(ID3D12Device *device) {
  std::vector<Retired> all;
  all.reserve(4);
  all.emplace_back();
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE,
                                 IID_PPV_ARGS(&all[0].fence))))
    return;
  ID3D12Fence *fence = nullptr;
  if (SUCCEEDED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    all.emplace_back(fence, 1);
  for (auto &r : all)
    r.fence->Release();
  Log("x");
}
