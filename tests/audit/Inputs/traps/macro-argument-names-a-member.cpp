// REFUSED(fence): needs an edit inside a macro
// The argument is the name of a member too.
#include "traps.h"
struct Args {
  ID3D12Fence *fence;
};
#define SET(name) args.name = name
void Run(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    return;
  Args args;
  SET(fence);
  args.fence->Signal(1);
  fence->Release();
}
