// REFUSED(f): is in a struct that is copied here,
// The struct is copied into an optional that is returned.
#include "traps.h"
#include <optional>
struct Tex {
  ID3D12Fence *f = nullptr;
  void Destroy() {
    if (f)
      f->Release();
  }
};
static std::optional<Tex> Find(Tex &t) { return t; }
void Run(ID3D12Device *d) {
  Tex t;
  if (FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&t.f))))
    return;
  Find(t)->Destroy();
  Log("x");
}
