// REFUSED(front): goes where its reference cannot be followed
// REFUSED(back): is stored or returned without being cleared
// The caller releases what is in front, which is then swapped to the back.
#include "traps.h"

struct Pair {
  ID3D12Fence *front, *back;
};

static void Init(Pair *pair, ID3D12Device *device) {
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&pair->front));
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&pair->back));
}
void Shutdown(Pair *pair) {
  pair->front->Release();
  pair->back->Release();
}
ID3D12Fence *Front(Pair *pair) { return pair->front; }
static void Swap(Pair *pair) {
  ID3D12Fence *old = pair->front;
  pair->front = pair->back;
  pair->back = old;
}

void Run(ID3D12Device *device) {
  Pair pair{};
  Init(&pair, device);
  Front(&pair)->Release();
  Swap(&pair);
}
