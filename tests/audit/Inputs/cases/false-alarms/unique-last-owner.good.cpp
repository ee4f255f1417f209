// Correct: only the last copy sees use_count() == 1.
#include <d3d12.h>
#include <memory>
#define MK(x) d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&x))
struct R {
  std::shared_ptr<int> rc;
  ID3D12Fence *f = nullptr;
  R(ID3D12Device *d) : rc(std::make_shared<int>()) { MK(f); }
  R(const R &) = default;
  R &operator=(const R &) = delete;
  ~R() {
    if (f && rc.use_count() == 1)
      f->Release();
  }
};
void run(ID3D12Device *d) {
  R a(d);
  {
    R b = a;
  }
  if (a.f)
    a.f->Signal(1);
}
