// BUG(items)
#define COBJMACROS
#include <d3d12.h>
#include <stdlib.h>

typedef struct {
  ID3D12Resource **items;
  size_t count;
} tracker;

static void tracker_add(tracker *t, ID3D12Resource *used) {
  ID3D12Resource_AddRef(used);
  t->items[t->count++] = used;
}

static void tracker_destroy(tracker *t) {
  while (t->count) ID3D12Resource_Release(t->items[--t->count]); // NEEDED
  free(t->items);
}

void track(ID3D12Resource *used) {
  tracker t = {calloc(8, sizeof *t.items), 0};
  tracker_add(&t, used);
  tracker_destroy(&t);
}
