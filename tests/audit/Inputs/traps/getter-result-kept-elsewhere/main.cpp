#include "traps.h"
void Init(ID3D12Device *device);
ID3D12Fence *GetFence();
void Shutdown();
void Run(ID3D12Device *device) {
  Init(device);
  ID3D12Fence *kept = GetFence();
  Shutdown();
  kept->Signal(1);
}
