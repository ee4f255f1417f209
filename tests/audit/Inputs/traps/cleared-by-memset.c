// BECOMES: ID3D12Fence_Release(heap->lost);
// BECOMES: ID3D12Fence_Release(stack->missed);
// BECOMES: ID3D12Fence_Release(whole->part.inner);
// REFUSED(unset): may be unset when its owner is torn down
#define COBJMACROS
#include "traps.h"
typedef struct {
  ID3D12Fence *lost, *kept;
} OnHeap;
OnHeap *heap_create(ID3D12Device *device) {
  OnHeap *heap = malloc(sizeof *heap);
  if (!heap)
    return NULL;
  memset(heap, 0, sizeof *heap);
  ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&heap->lost);
  ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&heap->kept);
  return heap;
}
void heap_destroy(OnHeap *heap) {
  if (heap->kept)
    ID3D12Fence_Release(heap->kept);
  free(heap);
}

typedef struct {
  ID3D12Fence *missed, *kept;
} OnStack;
static void stack_init(OnStack *stack, ID3D12Device *device) {
  ZeroMemory(stack, sizeof *stack);
  ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&stack->missed);
  ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&stack->kept);
}
static void stack_destroy(OnStack *stack) {
  if (stack->kept)
    ID3D12Fence_Release(stack->kept);
}
void Run(ID3D12Device *device) {
  OnStack stack;
  stack_init(&stack, device);
  stack_destroy(&stack);
}

typedef struct {
  struct {
    ID3D12Fence *inner, *kept;
  } part;
} Whole;
Whole *whole_create(ID3D12Device *device) {
  Whole *whole = calloc(1, sizeof *whole);
  ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&whole->part.inner);
  ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&whole->part.kept);
  return whole;
}
void whole_destroy(Whole *whole) {
  if (whole->part.kept)
    ID3D12Fence_Release(whole->part.kept);
  free(whole);
}

typedef struct {
  ID3D12Fence *kept, *unset;
} Half;
Half *half_create(ID3D12Device *device) {
  Half *half = malloc(sizeof *half);
  memset(half, 0, sizeof half->kept);
  if (SUCCEEDED(ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE,
                                         &IID_ID3D12Fence,
                                         (void **)&half->kept)))
    ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                             (void **)&half->unset);
  return half;
}
void half_destroy(Half *half) {
  if (half->kept)
    ID3D12Fence_Release(half->kept);
  free(half);
}
