// REFUSED(fresh): is handed over here on some paths
// After Detach(), the duplicate could not be released.
#include "traps.h"
#include <map>
struct Cache {
  std::map<int, ID3D12Fence *> all;
  ~Cache() {
    for (auto &entry : all)
      entry.second->Release();
  }
  void Add(ID3D12Device *device, int key) {
    ID3D12Fence *fresh = nullptr;
    if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE,
                                   IID_PPV_ARGS(&fresh))))
      return;
    if (!all.emplace(key, fresh).second)
      fresh->Release();
  }
};

void Run(ID3D12Device *device, ID3D12GraphicsCommandList *list,
         ID3D12CommandQueue *queue) {
  Cache cache;
  cache.Add(device, 1);
  cache.Add(device, 1);
}
