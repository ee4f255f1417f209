// REFUSED(fence): is in a struct that is copied here, with no reference added
#include "traps.h"
#include <optional>
#include <vector>
struct Entry {
  ID3D12Fence *fence = nullptr;
};
struct Holder {
  std::vector<Entry> items;
};
void Run(ID3D12Device *device) {
  std::vector<Entry> pending(2);
  for (Entry &e : pending)
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&e.fence));
  std::vector<Entry> done(pending.begin(), pending.begin() + 1);
  for (Entry &e : done)
    if (e.fence) {
      e.fence->Release();
      e.fence = nullptr;
    }
  Log("released");
  pending.erase(pending.begin());
  for (Entry &e : pending)
    if (e.fence) {
      e.fence->Release();
      e.fence = nullptr;
    }
}
