// REFUSED(fence): may be left by this call with an object that it has released
#include "traps.h"
bool Start(ID3D12Device *device, ID3D12Fence **out);
void Run(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (Start(device, &fence))
    fence->Release();
}
