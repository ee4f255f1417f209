// REFUSED(r): may still be needed by the statement that loses it
#include "traps.h"
template <class T> struct X {
  T f;
  ~X() { f(); }
};
template <class T> X(T) -> X<T>;
void Run(ID3D12Device *d, ID3D12CommandQueue *q) {
  ID3D12Resource *r = nullptr;
  if (FAILED(d->CreateCommittedResource(NULL, D3D12_HEAP_FLAG_NONE, NULL,
                                        D3D12_RESOURCE_STATE_COMMON, NULL,
                                        IID_PPV_ARGS(&r))))
    return;
  {
    r->Map(0, nullptr, nullptr);
    X x{[&] { r->Unmap(0, nullptr); }};
    if (q)
      return;
  }
  r->Release();
}
