#include "traps.h"
struct Pass {
  ID3D12Fence *fence;
  HANDLE event;
};
void Watch(ID3D12Fence *fence);
void Poll();
