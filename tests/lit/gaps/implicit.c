// In C, a macro that is not defined reads as a function that borrows.
// RUN: %warnings --errors %s %tidy %faults -- %mingw-c -DCOBJMACROS -Wno-implicit-function-declaration

#include <d3d12.h>
#include "absent.h"

void make(ID3D12Device *dev) {
  ID3D12Fence *freed, *lost;
  if (FAILED(ID3D12Device_CreateFence(dev, 0, 0, &IID_ID3D12Fence, (void **)&freed)))
    return;
  DROP(freed);
  ID3D12Device_CreateFence(dev, 0, 0, &IID_ID3D12Fence, (void **)&lost); // expect: missing-release 'lost'
}
