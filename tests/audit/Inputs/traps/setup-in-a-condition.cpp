// REFUSED(first): is in a struct that is treated as
// REFUSED(second): is in a struct that is treated as
// BECOMES: if (pair->second)
// BECOMES: pair->second->Release();
// The declaration in a condition always runs, so the release can be inserted.
#include "traps.h"
#include <stdlib.h>
struct Pair {
  ID3D12Fence *first, *second;
};
static void Destroy(Pair *pair) {
  if (pair->first)
    pair->first->Release();
  free(pair);
}
static Pair *Create(ID3D12Device *device) {
  Pair *pair = (Pair *)calloc(1, sizeof(Pair));
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&pair->first));
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&pair->second));
  return pair;
}
void Run(ID3D12Device *device) {
  if (Pair *pair = Create(device)) {
    if (pair->second)
      pair->second->Signal(1);
    Destroy(pair);
  }
}
