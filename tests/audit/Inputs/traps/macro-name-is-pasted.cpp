// BECOMES: ComPtr<ID3D12Fence> fence;
// A macro that expands to nothing is no gap, also if `##` makes its name.
#include "traps.h"
#define TRACE_0(...)
#define TRACE(level, ...) TRACE_##level(__VA_ARGS__)
void Run(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  TRACE(0, device);
  device->CreateFence(0, {}, IID_PPV_ARGS(&fence));
}
void Broken() { Undeclared(); }
