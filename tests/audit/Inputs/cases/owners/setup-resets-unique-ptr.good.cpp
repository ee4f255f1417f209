// That Init replaces what a unique_ptr holds does not mean that it may run twice.
#include <windows.h>
#include <d3d12.h>

#include <memory>

struct Pool {
  ~Pool() {
    if (heap)
      heap->Release();
  }
  ID3D12Heap *heap = nullptr;
};

class Streamer {
public:
  ~Streamer() {
    if (fence_)
      fence_->Release();
  }
  bool Init(ID3D12Device *device, const D3D12_HEAP_DESC &desc) {
    pool_.reset(new Pool);
    return SUCCEEDED(device->CreateHeap(&desc, IID_PPV_ARGS(&pool_->heap))) &&
           SUCCEEDED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence_)));
  }

private:
  std::unique_ptr<Pool> pool_;
  ID3D12Fence *fence_ = nullptr;
};
