// BECOMES: p.Reset();
// The allocator runs as the vector goes.
#include "traps.h"
#include <vector>
template <class T> struct A {
  using value_type = T;
  A() = default;
  template <class U> A(A<U>) {}
  T *allocate(size_t n) { return (T *)malloc(n * sizeof(T)); }
  void deallocate(T *p, size_t) {
    Log("free");
    free(p);
  }
};
void Run(ID3D12Device *d) {
  ID3D12Fence *p = nullptr;
  if (FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&p))))
    return;
  std::vector<int, A<int>> v(4);
  p->Release();
}
