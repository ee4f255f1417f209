// REFUSED(fences): is also used in an inactive '#if' block
// It is also built with -D_DEBUG.
#include "traps.h"
static void NameObject(ID3D12Object *o) { o->SetName(nullptr); }
struct Frames {
  ID3D12Fence *fences[2] = {};
  void Init(ID3D12Device *device) {
    for (int i = 0; i < 2; ++i)
      device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fences[i]));
    for (ID3D12Fence *each : fences) {
      if (!each)
        continue;
      each->Signal(0);
#ifdef _DEBUG
      NameObject(each);
#endif
    }
  }
  ~Frames() {
    for (int i = 0; i < 2; ++i)
      if (fences[i])
        fences[i]->Release();
  }
};
void Run(ID3D12Device *device) {
  Frames f;
  f.Init(device);
}
