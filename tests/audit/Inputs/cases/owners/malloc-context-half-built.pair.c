// The context comes from malloc, so a failed start releases fields that were never set.
#define COBJMACROS
#include <windows.h>
#include <d3d12.h>
#include <stdlib.h>
#include <string.h>

#define RELEASE(p) \
  do { if (p) { (p)->lpVtbl->Release(p); (p) = NULL; } } while (0)

struct copy_ctx {
  ID3D12CommandQueue *queue;
  ID3D12CommandAllocator *allocator;
  ID3D12Fence *fence;
  UINT64 next_value;
};

void copy_ctx_free(struct copy_ctx *ctx) {
  RELEASE(ctx->fence); // BUG(fence|allocator)
  RELEASE(ctx->allocator);
  RELEASE(ctx->queue);
  free(ctx);
}

struct copy_ctx *copy_ctx_new(ID3D12Device *dev) {
  D3D12_COMMAND_QUEUE_DESC desc = {D3D12_COMMAND_LIST_TYPE_COPY};
  struct copy_ctx *ctx = malloc(sizeof(*ctx));
  if (!ctx)
    return NULL;
  ctx->next_value = 1; // WRONG
  *ctx = (struct copy_ctx){.next_value = 1}; // NEEDED

  if (FAILED(ID3D12Device_CreateCommandQueue(dev, &desc, &IID_ID3D12CommandQueue, (void **)&ctx->queue)))
    goto fail;
  if (FAILED(ID3D12Device_CreateCommandAllocator(dev, desc.Type, &IID_ID3D12CommandAllocator, (void **)&ctx->allocator)))
    goto fail;
  if (FAILED(ID3D12Device_CreateFence(dev, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence, (void **)&ctx->fence)))
    goto fail;
  return ctx;

fail:
  copy_ctx_free(ctx);
  return NULL;
}
