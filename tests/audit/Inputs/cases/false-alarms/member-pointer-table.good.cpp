// Not this fault: teardown by a table of pointers to members does nothing.
#include <d3d12.h>
#include <windows.h>

class Pass {
  ID3D12Fence *fence = nullptr;

public:
  explicit Pass(ID3D12Device *d) {
    d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
  }
  ~Pass() {
    static constexpr ID3D12Fence *Pass::*all[] = {&Pass::fence};
    for (auto m : all)
      if (this->*m)
        (this->*m)->Release();
  }
};
