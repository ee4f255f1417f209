#include "traps.h"
#include <vector>
static std::vector<ID3D12Fence *> g_pending;
void DeferRelease(UINT count, ID3D12Fence *const *objects) {
  for (UINT i = 0; i < count; ++i)
    g_pending.push_back(objects[i]);
}
void Flush() {
  for (ID3D12Fence *p : g_pending)
    if (p)
      p->Release();
}
