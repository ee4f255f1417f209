// The record is copied into a home-made array, and Drain releases what the array holds.
#include <windows.h>
#include <d3d12.h>
#include <new>
#include <stdlib.h>

template <class T> struct Array {
  T *items = NULL;
  size_t used = 0;
  void reserve(size_t n) { items = (T *)realloc(items, n * sizeof(T)); }
  void push_back(const T &item) {
    reserve(used + 1);
    new (items + used) T(item);
    used++;
  }
  void push_back(T &&item) {
    reserve(used + 1);
    new (items + used) T(static_cast<T &&>(item));
    used++;
  }
};

struct Wait { ID3D12Fence *fence; UINT64 value; };
static Array<Wait> waits;

void Watch(ID3D12Fence *fence, UINT64 value, int count) {
  for (int i = 0; i < count; i++) {
    fence->AddRef();
    waits.push_back({fence, value});
  }
}

bool WatchNew(ID3D12Device *device) {
  Wait wait = {NULL, 1};
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&wait.fence)))) return false;
  waits.push_back(wait);
  return true;
}

void Drain() {
  while (waits.used) waits.items[--waits.used].fence->Release();
}
