// REFUSED(tex): has no teardown that is sure to come after its last use
#define COBJMACROS
#include "traps.h"
#include <stdlib.h>
#include <string.h>
typedef struct {
  ID3D12Fence *upload;
  ID3D12Fence *tex;
} Tex;
static void tex_init(Tex *t, ID3D12Device *device) {
  ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&t->upload);
  ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&t->tex);
}
static void tex_release_upload(Tex *t) {
  if (t->upload) {
    ID3D12Fence_Release(t->upload);
    t->upload = NULL;
  }
}
static void tex_bind(Tex *t) {
  if (t->tex)
    ID3D12Fence_Signal(t->tex, 1);
}
void Run(ID3D12Device *device) {
  Tex *a = calloc(1, sizeof *a), *b = calloc(1, sizeof *b);
  tex_init(a, device);
  tex_release_upload(a);
  tex_init(b, device);
  tex_bind(a);
  tex_bind(b);
}
