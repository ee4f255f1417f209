// BECOMES: fence.Reset();
// The release must still come before the temporary's destructor.
#include "traps.h"
struct Line {
  Line &operator<<(const char *t) {
    text = t;
    return *this;
  }
  ~Line() { Log("%s", text); }
  const char *text = "";
};
void Run(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    return;
  fence->Release();
  Line() << "released";
}
