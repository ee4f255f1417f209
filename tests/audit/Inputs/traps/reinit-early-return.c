// REFUSED(g_tex): has no teardown that is sure to come after its last use
#define COBJMACROS
#include "traps.h"
#include <stdlib.h>
#include <string.h>
static ID3D12Fence *g_upload, *g_tex;
static int loaded;
static void load(ID3D12Device *device) {
  if (loaded)
    return;
  loaded = 1;
  ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&g_upload);
  ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&g_tex);
}
static void release_upload(void) {
  if (g_upload) {
    ID3D12Fence_Release(g_upload);
    g_upload = NULL;
  }
}
static void draw(ID3D12Device *device) {
  load(device);
  if (g_tex)
    ID3D12Fence_Signal(g_tex, 1);
}
void Run(ID3D12Device *device) {
  draw(device);
  release_upload();
  draw(device);
}
