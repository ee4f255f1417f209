// REFUSED(fences): is named in a type, an unused template or a macro argument
// FLAGS: -DNDEBUG
// It is also built with -UNDEBUG.
#include "traps.h"
#include <cassert>
static bool IsIdle(ID3D12Fence *f) { return !f || f->GetCompletedValue() == 0; }
struct Frames {
  ID3D12Fence *fences[2] = {};
  void Init(ID3D12Device *device) {
    for (int i = 0; i < 2; ++i)
      device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fences[i]));
  }
  void Shutdown() {
    for (ID3D12Fence *&each : fences) {
      assert(IsIdle(each));
      if (each)
        each->Release();
      each = nullptr;
    }
  }
};
void Run(ID3D12Device *device) {
  Frames f;
  f.Init(device);
  f.Shutdown();
}
