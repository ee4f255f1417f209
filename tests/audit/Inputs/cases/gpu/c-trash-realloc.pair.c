// A release queue grown with realloc is keyed by the last value.
#define COBJMACROS
#include <d3d12.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>
#define CHECK(x)                                                               \
  do {                                                                         \
    if (FAILED(x))                                                             \
      abort();                                                                 \
  } while (0)
typedef struct {
  ID3D12Device *device;
  ID3D12CommandQueue *queue;
  ID3D12Fence *fence;
  UINT64 value;
  ID3D12CommandAllocator *allocator;
  ID3D12GraphicsCommandList *list;
} Gpu;
static void gpu_init(Gpu *g, ID3D12Device *d) {
  D3D12_COMMAND_QUEUE_DESC q = {0};
  memset(g, 0, sizeof *g);
  g->device = d;
  CHECK(ID3D12Device_CreateCommandQueue(d, &q, &IID_ID3D12CommandQueue,
                                        (void **)&g->queue));
  CHECK(
      ID3D12Device_CreateFence(d, 0, 0, &IID_ID3D12Fence, (void **)&g->fence));
  CHECK(ID3D12Device_CreateCommandAllocator(d, 0, &IID_ID3D12CommandAllocator,
                                            (void **)&g->allocator));
  CHECK(ID3D12Device_CreateCommandList(d, 0, 0, g->allocator, NULL,
                                       &IID_ID3D12GraphicsCommandList,
                                       (void **)&g->list));
}
static void gpu_submit(Gpu *g) {
  CHECK(ID3D12GraphicsCommandList_Close(g->list));
  ID3D12CommandQueue_ExecuteCommandLists(g->queue, 1,
                                         (ID3D12CommandList **)&g->list);
  CHECK(ID3D12CommandQueue_Signal(g->queue, g->fence, ++g->value));
  if (g->value % 2 == 0) {
    CHECK(ID3D12Fence_SetEventOnCompletion(g->fence, g->value, NULL));
    CHECK(ID3D12CommandAllocator_Reset(g->allocator));
  }
  CHECK(ID3D12GraphicsCommandList_Reset(g->list, g->allocator, NULL));
}
static void gpu_free(Gpu *g) {
  CHECK(ID3D12Fence_SetEventOnCompletion(g->fence, g->value, NULL));
  ID3D12GraphicsCommandList_Release(g->list);
  ID3D12CommandAllocator_Release(g->allocator);
  ID3D12Fence_Release(g->fence);
  ID3D12CommandQueue_Release(g->queue);
}
static ID3D12Resource *make_buffer(Gpu *g) {
  D3D12_HEAP_PROPERTIES h = {D3D12_HEAP_TYPE_UPLOAD};
  D3D12_RESOURCE_DESC d = {
      D3D12_RESOURCE_DIMENSION_BUFFER, 0, 256, 1, 1, 1, 0, {1, 0},
      D3D12_TEXTURE_LAYOUT_ROW_MAJOR};
  ID3D12Resource *made;
  CHECK(ID3D12Device_CreateCommittedResource(
      g->device, &h, 0, &d, D3D12_RESOURCE_STATE_GENERIC_READ, NULL,
      &IID_ID3D12Resource, (void **)&made));
  return made;
}
typedef struct {
  ID3D12Resource *object;
  UINT64 value;
} Item;
typedef struct {
  Item *items;
  int count, room;
} Trash;
static void trash_add(Trash *t, ID3D12Resource *r, UINT64 v) {
  if (t->count == t->room) {
    t->room = t->room ? t->room * 2 : 16;
    t->items = realloc(t->items, t->room * sizeof(Item));
    if (!t->items)
      abort();
  }
  t->items[t->count++] = (Item){r, v};
}
static void trash_collect(Trash *t, UINT64 done) {
  int kept = 0;
  for (int i = 0; i < t->count; ++i) {
    if (t->items[i].value <= done)
      ID3D12Resource_Release(t->items[i].object);
    else
      t->items[kept++] = t->items[i];
  }
  t->count = kept;
}
static void trash_free(Trash *t) { free(t->items); }
void run(ID3D12Device *d, ID3D12Resource *target) {
  Gpu g;
  Trash t = {0};
  gpu_init(&g, d);
  for (int i = 0; i < 100; ++i) {
    ID3D12Resource *staging = make_buffer(&g);
    ID3D12GraphicsCommandList_CopyResource( // WRONG
        g.list, target, staging); // BUG(staging|object|made|items) // WRONG
    trash_add(&t, staging, g.value); // WRONG
    ID3D12GraphicsCommandList_CopyResource(g.list, target, staging); // NEEDED
    trash_add(&t, staging, g.value + 1); // NEEDED
    gpu_submit(&g);
    trash_collect(&t, ID3D12Fence_GetCompletedValue(g.fence));
  }
  gpu_free(&g);
  trash_collect(&t, ~0ull);
  trash_free(&t);
}
