// The setup makes its ring by resizing it, which does not mean that it may run twice.
#include <windows.h>
#include <d3d12.h>

static ID3D12Heap *ring;
static ID3D12Fence *fence;
static ID3D12CommandAllocator *allocator;

static void Resize(ID3D12Device *device, const D3D12_HEAP_DESC &desc) {
  if (ring)
    ring->Release();
  device->CreateHeap(&desc, IID_PPV_ARGS(&ring));
}

void Open(ID3D12Device *device, const D3D12_HEAP_DESC &desc) {
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
  device->CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_COPY, IID_PPV_ARGS(&allocator));
  Resize(device, desc);
}

template <class T> static void Drop(T *&object) {
  if (object)
    object->Release();
  object = nullptr;
}

void Close() {
  Drop(ring);
  Drop(fence);
  Drop(allocator);
}
