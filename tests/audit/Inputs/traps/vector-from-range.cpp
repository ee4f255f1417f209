// REFUSED(fence): is in a struct that is copied here, with no reference added
#include "traps.h"
#include <vector>
struct Entry {
  ID3D12Fence *fence = nullptr;
  int key = 0;
};
void Run(ID3D12Device *device) {
  std::vector<Entry> all(2);
  for (Entry &e : all)
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&e.fence));
  std::vector<Entry> sorted(all.begin(), all.end());
  for (Entry &e : sorted)
    Log("%d", e.key);
  for (Entry &e : all)
    if (e.fence) {
      e.fence->Release();
      e.fence = nullptr;
    }
  Log("released");
}
