// REFUSED(g_buffer): has no teardown that is sure to come after its last use
#define COBJMACROS
#include "traps.h"
#include <stdlib.h>
#include <string.h>
static ID3D12Fence *g_upload, *g_buffer;
static int cap;
static void init(ID3D12Device *device) {
  ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&g_upload);
  ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&g_buffer);
  cap = 8;
}
static void release_upload(void) {
  if (g_upload) {
    ID3D12Fence_Release(g_upload);
    g_upload = NULL;
  }
}
static void draw(ID3D12Device *device, int n) {
  if (n > cap) {
    if (g_buffer)
      ID3D12Fence_Release(g_buffer);
    ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                             (void **)&g_buffer);
    cap = n;
  }
  if (g_buffer)
    ID3D12Fence_Signal(g_buffer, 1);
}
void Run(ID3D12Device *device) {
  init(device);
  release_upload();
  draw(device, 4);
}
