// BUG(known)
#include "gpu.h"
#include <map>

class Cache {
  std::map<int, ComPtr<ID3D12Fence>> known;

public:
  ID3D12Fence *Acquire(ID3D12Device *device, int key) {
    if (auto found = known.find(key); found != known.end()) {
      found->second->AddRef(); // NEEDED
      return found->second.Get();
    }
    ID3D12Fence *made = nullptr;
    Check(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&made)));
    known[key] = made;
    return made;
  }
};

void Use(Cache &cache, ID3D12Device *device, int key) { cache.Acquire(device, key)->Release(); }
