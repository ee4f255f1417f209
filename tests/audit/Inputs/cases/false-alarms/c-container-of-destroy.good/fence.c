// The public object is embedded in the backend's, whose destroy callback finds it again by offset.
#define COBJMACROS
#include <windows.h>
#include <d3d12.h>
#include <dxgi1_4.h>
#include <stdlib.h>
#include <string.h>
#include "rhi.h"
typedef struct { ID3D12Fence *fence; HANDLE event; rhi_object base; } d3d12_fence;

static void fence_destroy(rhi_object *object) {
  d3d12_fence *f = CONTAINING_RECORD(object, d3d12_fence, base);
  if (f->event)
    CloseHandle(f->event);
  if (f->fence)
    ID3D12Fence_Release(f->fence);
  free(f);
}
rhi_object *fence_create(ID3D12Device *device) {
  d3d12_fence *f = calloc(1, sizeof *f);
  if (!f)
    return NULL;
  f->base.refs = 1;
  f->base.destroy = fence_destroy;
  f->event = CreateEventW(NULL, FALSE, FALSE, NULL);
  if (!f->event || FAILED(ID3D12Device_CreateFence(device, 0, 0, &IID_ID3D12Fence, (void **)&f->fence))) {
    rhi_unref(&f->base);
    return NULL;
  }
  return &f->base;
}
