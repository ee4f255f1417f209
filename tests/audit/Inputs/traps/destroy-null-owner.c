// REFUSED(b): has no teardown that is sure to come after its last use
#define COBJMACROS
#include "traps.h"
#include <stdlib.h>
#include <string.h>
typedef struct {
  ID3D12Fence *a;
  ID3D12Fence *b;
} Ctx;
static void ctx_destroy(Ctx *s) {
  if (s && s->a)
    ID3D12Fence_Release(s->a);
  free(s);
}
static Ctx *ctx_create(ID3D12Device *device) {
  Ctx *s = calloc(1, sizeof *s);
  ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&s->a);
  ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&s->b);
  return s;
}
void Run(ID3D12Device *device) {
  Ctx *s = ctx_create(device);
  ctx_destroy(s);
  ctx_destroy(NULL);
}
