// The handle is the pointer, with a generation.
#define COBJMACROS
#include "traps.h"
#include <stdint.h>
static uint64_t g_h;
static void Make(ID3D12Device *d) {
  ID3D12Fence *p = NULL;
  if (FAILED(ID3D12Device_CreateFence(d, 0, D3D12_FENCE_FLAG_NONE,
                                      &IID_ID3D12Fence, (void **)&p)))
    return;
  g_h = ((uint64_t)(uintptr_t)p << 16) | 3;
}
void Run(ID3D12Device *d) {
  Make(d);
  if (g_h) {
    ID3D12Fence *f = (ID3D12Fence *)(g_h >> 16);
    ID3D12Fence_Signal(f, 1);
    ID3D12Fence_Release(f);
  }
}
