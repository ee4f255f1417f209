// BUG(fence)
#define COBJMACROS
#include <d3d12.h>
#include <stdlib.h>

typedef struct node {
  struct node *next;
  ID3D12Fence *fence;
} node;
typedef struct {
  node *head;
} pool;

void pool_grow(pool *p, ID3D12Device *device) {
  node *n = malloc(sizeof *n);
  if (FAILED(ID3D12Device_CreateFence(device, 0, 0, &IID_ID3D12Fence, (void **)&n->fence)))
    abort();
  n->next = p->head;
  p->head = n;
}

void pool_destroy(pool *p) {
  while (p->head) {
    node *n = p->head;
    p->head = n->next;
    ID3D12Fence_Release(n->fence); // NEEDED
    free(n);
  }
}
