// BUG(known)
#include "gpu.h"
#include <unordered_map>

class Fences {
  std::unordered_map<int, ID3D12Fence *> known;

public:
  ~Fences() {
    for (auto &entry : known) entry.second->Release(); // NEEDED
  }
  ID3D12Fence *Get(ID3D12Device *device, int key) {
    if (auto found = known.find(key); found != known.end())
      return found->second;
    ID3D12Fence *made = nullptr;
    Check(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&made)));
    return known.emplace(key, made).first->second;
  }
};
