// BUG(second)
#include <d3d12.h>
#include <vector>

std::vector<IUnknown *> &Trash();
template <class T> void Defer(T *&object) {
  Trash().push_back(object);
  object = nullptr;
}

static ID3D12Fence *first, *second;

void Initialize(ID3D12Device *device) {
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&first));
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&second));
}

void Shutdown() {
  Defer(first);
  Defer(second); // NEEDED
}
