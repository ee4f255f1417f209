// REFUSED(b): has no teardown that is sure to come after its last use
#define COBJMACROS
#include "traps.h"
#include <stdlib.h>
typedef struct {
  ID3D12Fence *a;
  ID3D12Fence *b;
} T;
static void init(T *t, ID3D12Device *d) {
  ID3D12Device_CreateFence(d, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&t->a);
  ID3D12Device_CreateFence(d, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&t->b);
}
#define DROP(o, p)                                                             \
  do {                                                                         \
    if (o && p) {                                                              \
      ID3D12Fence_Release(p);                                                  \
      p = NULL;                                                                \
    }                                                                          \
  } while (0)
static void destroy(T *t) { DROP(t, t->a); }
void Run(ID3D12Device *d) {
  T y = {0};
  init(&y, d);
  destroy(&y);
  destroy(NULL);
}
