// REFUSED(fence): is still needed after its release or hand-over, when a smart
#include "traps.h"
struct Engine;
struct Closer {
  Engine *engine;
  ~Closer();
};
struct Engine {
  Closer closer{this};
  ID3D12Fence *fence = nullptr;
};
Closer::~Closer() {
  if (engine->fence) {
    engine->fence->Signal(9);
    engine->fence->Release();
    engine->fence = nullptr;
  }
}
void Run(ID3D12Device *device) {
  Engine e;
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&e.fence));
}
