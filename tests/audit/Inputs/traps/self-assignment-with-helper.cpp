// REFUSED(m): is still needed after its release or hand-over,
// The object may be assigned to itself.
#include "traps.h"
template <class T> void SafeAddRef(T *p) {
  if (p)
    p->AddRef();
}
struct Node {
  ID3D12Fence *m = nullptr;
  ~Node() {
    if (m)
      m->Release();
  }
  Node &operator=(const Node &o) {
    SafeAddRef(o.m);
    if (m)
      m->Release();
    m = o.m;
    return *this;
  }
};
void Run(ID3D12Device *device) {
  Node n;
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&n.m))))
    return;
  Node &same = n;
  n = same;
  n.m->Signal(1);
}
