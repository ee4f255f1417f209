// REFUSED(made): would be released while a pointer into it is still in use
#include "traps.h"
#include <vector>
std::vector<Microsoft::WRL::ComPtr<ID3D12Fence>> all;
void Share(ID3D12Fence *given) { all.push_back(given); }
void Run(ID3D12Device *device) {
  ID3D12Fence *last = nullptr;
  {
    ID3D12Fence *made = nullptr;
    if (FAILED(
            device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&made))))
      return;
    last = made;
  }
  Share(last);
}
