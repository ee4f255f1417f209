// REFUSED(g_frame): would be released at exit
// REFUSED(g_target): would be released at exit
// A global is read after the destructor that releases its sibling.
#include "traps.h"
static ID3D12Fence *g_frame, *g_target;
static bool Init(ID3D12Device *d) {
  return SUCCEEDED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE,
                                  IID_PPV_ARGS(&g_frame))) &&
         SUCCEEDED(
             d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&g_target)));
}
struct Window {
  void Draw() { g_target->Signal(1); }
  ~Window() {
    if (g_target) {
      g_target->Release();
      g_target = nullptr;
    }
  }
};
void Run(ID3D12Device *d) {
  if (!Init(d))
    return;
  {
    Window w;
    w.Draw();
  }
  g_frame->Signal(1);
}
