// REFUSED(p): goes where its reference cannot be followed
// The vector takes the reference over with memcpy.
#include "traps.h"
template <class T> struct ImVector {
  T Data[8];
  int Size = 0;
  void push_back(const T &v) {
    memcpy(&Data[Size], &v, sizeof(v));
    Size++;
  }
};
static ImVector<ID3D12Fence *> g;
static void Make(ID3D12Device *d) {
  ID3D12Fence *p = nullptr;
  if (FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&p))))
    return;
  g.push_back(p);
}
void Run(ID3D12Device *d) {
  Make(d);
  for (int i = 0; i < g.Size; i++) {
    g.Data[i]->Signal(1);
    g.Data[i]->Release();
  }
}
