// REFUSED(fence): leaks and is lent out
#include "traps.h"
struct Timer {
  void Init(ID3D12Device *device) {
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
  }
  void Draw() { marked->Signal(1); }
  void Shutdown() {
    fence->Release();
    fence = nullptr;
  }
  ID3D12Fence *fence = nullptr, *marked = nullptr;
};
void Mark(Timer &timer);
void MarkNow(Timer &timer) { timer.marked = timer.fence; }
void Run(Timer *timer, ID3D12Device *device) {
  timer->Init(device);
  Mark(*timer);
  timer->Init(device);
  timer->Draw();
  timer->Shutdown();
}
