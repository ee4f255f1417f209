// REFUSED(fence): is still needed after its release or hand-over, when a smart
#include "traps.h"
struct Engine;
struct Worker {
  Engine *engine;
  ~Worker();
};
struct Engine {
  Worker worker{this};
  ID3D12Fence *fence = nullptr;
};
Worker::~Worker() {
  if (engine->fence)
    engine->fence->GetCompletedValue();
}
void Run(ID3D12Device *device) {
  Engine e;
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&e.fence));
}
