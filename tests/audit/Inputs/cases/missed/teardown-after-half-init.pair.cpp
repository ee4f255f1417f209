// When Init fails half way, the destructor releases a field that is still null.
#include <windows.h>
#include <d3d12.h>

class CopyEngine {
public:
  bool Init(ID3D12Device *device) {
    const D3D12_COMMAND_QUEUE_DESC desc = {D3D12_COMMAND_LIST_TYPE_COPY};
    if (FAILED(device->CreateCommandQueue(&desc, IID_PPV_ARGS(&queue_))))
      return false;
    return SUCCEEDED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence_)));
  }
  ~CopyEngine() {
    if (!queue_)
      return;
    fence_->Release(); // BUG(fence_) // WRONG
    if (fence_) // NEEDED
      fence_->Release(); // NEEDED
    queue_->Release();
  }

private:
  ID3D12CommandQueue *queue_ = nullptr;
  ID3D12Fence *fence_ = nullptr;
};

bool HasCopyEngine(ID3D12Device *device) {
  CopyEngine engine;
  return engine.Init(device);
}
