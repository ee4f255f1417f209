// The teardown of a failed open flushes a queue that was never made.
#define COBJMACROS
#include <d3d12.h>
#include <dxgi1_4.h>
#include <stdlib.h>
#define DROP(p)                                                                \
  do {                                                                         \
    if (p) {                                                                   \
      IUnknown_Release((IUnknown *)(p));                                       \
      (p) = NULL;                                                              \
    }                                                                          \
  } while (0)
static HRESULT new_buffer(ID3D12Device *device, UINT64 bytes,
                          ID3D12Resource **out) {
  D3D12_HEAP_PROPERTIES heap = {D3D12_HEAP_TYPE_UPLOAD};
  D3D12_RESOURCE_DESC desc = {
      D3D12_RESOURCE_DIMENSION_BUFFER, 0, bytes, 1, 1, 1};
  return ID3D12Device_CreateCommittedResource(
      device, &heap, 0, &desc, D3D12_RESOURCE_STATE_GENERIC_READ, NULL,
      &IID_ID3D12Resource, (void **)out);
}

typedef struct Dev {
  ID3D12Device *device;
  ID3D12CommandQueue *queue; // BUG(queue|fence)
  ID3D12Fence *fence;
  ID3D12Resource *constants;
  UINT64 issued;
} Dev;
static void flush(Dev *d) {
  ID3D12CommandQueue_Signal(d->queue, d->fence, ++d->issued);
  ID3D12Fence_SetEventOnCompletion(d->fence, d->issued, NULL);
}
static void scrap(Dev *d) {
  flush(d); // WRONG
  DROP(d->constants);
  DROP(d->fence);
  DROP(d->queue);
  DROP(d->device);
  free(d);
}
void dev_close(Dev *d) { scrap(d); } // WRONG
void dev_close(Dev *d) { // NEEDED
  flush(d); // NEEDED
  scrap(d); // NEEDED
} // NEEDED
Dev *dev_open(void) {
  D3D12_COMMAND_QUEUE_DESC desc = {0};
  Dev *d = calloc(1, sizeof *d);
  if (!d)
    return NULL;
  if (FAILED(D3D12CreateDevice(NULL, D3D_FEATURE_LEVEL_11_0, &IID_ID3D12Device,
                               (void **)&d->device))) {
    scrap(d);
    return NULL;
  }
  if (FAILED(ID3D12Device_CreateCommandQueue(
          d->device, &desc, &IID_ID3D12CommandQueue, (void **)&d->queue))) {
    scrap(d);
    return NULL;
  }
  if (FAILED(ID3D12Device_CreateFence(d->device, 0, 0, &IID_ID3D12Fence,
                                      (void **)&d->fence))) {
    scrap(d);
    return NULL;
  }
  if (FAILED(new_buffer(d->device, 256, &d->constants))) {
    scrap(d);
    return NULL;
  }
  return d;
}
