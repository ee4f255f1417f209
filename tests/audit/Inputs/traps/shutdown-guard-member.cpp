// REFUSED(fence): is still needed after its release or hand-over, when a smart
#include "traps.h"
struct Engine;
struct AutoShutdown {
  Engine *engine;
  ~AutoShutdown();
};
struct Engine {
  AutoShutdown guard{this};
  ID3D12Fence *fence = nullptr;
  void Shutdown() {
    if (fence) {
      fence->GetCompletedValue();
      fence->Release();
      fence = nullptr;
    }
  }
};
AutoShutdown::~AutoShutdown() { engine->Shutdown(); }
void Run(ID3D12Device *device) {
  Engine e;
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&e.fence));
}
