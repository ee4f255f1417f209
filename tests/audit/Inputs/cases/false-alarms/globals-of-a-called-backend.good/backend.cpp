#include <d3d12.h>

static ID3D12Device *device;
static ID3D12Fence *first, *second;

template <typename T> static void Drop(T *&object) {
  if (object)
    object->Release();
  object = nullptr;
}

void BackendInit(ID3D12Device *given) { device = given; }

void BackendInvalidate() {
  Drop(first);
  Drop(second);
}

bool BackendCreate() {
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&first))))
    return false;
  return SUCCEEDED(
      device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&second)));
}
