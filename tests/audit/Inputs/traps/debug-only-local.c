// REFUSED(debug): is declared or filled under an '#if' that ends before its
#define COBJMACROS
// It is also built with -DNDEBUG.
#include "traps.h"
void Run(ID3D12Device *device) {
#ifndef NDEBUG
  ID3D12Fence *debug = NULL;
  if (SUCCEEDED(ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE,
                                         &IID_ID3D12Fence, (void **)&debug)))
    ID3D12Fence_Signal(debug, 1);
#endif
  Log("go on");
}
