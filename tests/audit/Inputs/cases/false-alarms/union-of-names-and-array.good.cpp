// Correct: the array is the same pointers as the names.
#include <d3d12.h>
#include <windows.h>

struct Planes {
  union {
    struct {
      ID3D12Fence *y, *uv;
    };
    ID3D12Fence *all[2];
  };
  Planes(ID3D12Device *d) : all{} {
    d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&y));
    d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&uv));
  }
  Planes(const Planes &) = delete;
  ~Planes() {
    for (ID3D12Fence *f : all)
      if (f)
        f->Release();
  }
};
