// REFUSED(frame): is part of a static object, and would
// REFUSED(target): is part of a static object, and would
// The setup returns early, with success, on its second call.
#include "traps.h"
struct R {
  int state = 0;
  ID3D12Fence *frame = nullptr;
  ID3D12Fence *target = nullptr;
  bool IsReady() const { return state; }
  bool Init(ID3D12Device *d) {
    if (FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&target))))
      return false;
    if (IsReady())
      return true;
    state = 1;
    return SUCCEEDED(
        d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&frame)));
  }
  void Destroy() {
    if (target)
      target->Release();
    target = nullptr;
  }
  void Draw() {
    frame->Signal(1);
    target->Signal(1);
  }
};
static R r;
void Run(ID3D12Device *d) {
  if (!r.Init(d))
    return;
  r.Draw();
  r.Destroy();
  if (!r.Init(d))
    return;
  r.Draw();
  r.Destroy();
}
