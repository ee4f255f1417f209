// Flush submits what is open and calls itself, but never releases the staging heap.
#include <windows.h>
#include <d3d12.h>

class Uploader {
public:
  Uploader(ID3D12CommandQueue *queue, ID3D12Fence *fence) : queue_(queue), fence_(fence) {}
  ~Uploader() { Flush(); }
  void Stage(ID3D12Device *device, ID3D12GraphicsCommandList *list, const D3D12_HEAP_DESC &desc) {
    Flush();
    if (SUCCEEDED(device->CreateHeap(&desc, IID_PPV_ARGS(&staging_)))) // BUG(staging_)
      open_ = list;
  }
  void Flush() {
    if (open_) {
      open_->Close();
      ID3D12CommandList *lists[] = {open_};
      queue_->ExecuteCommandLists(1, lists);
      open_ = nullptr;
      return Flush();
    }
    queue_->Signal(fence_, ++value_);
    fence_->SetEventOnCompletion(value_, nullptr);
    if (staging_) // NEEDED
      staging_->Release(); // NEEDED
    staging_ = nullptr;
  }

private:
  ID3D12CommandQueue *queue_;
  ID3D12Fence *fence_;
  ID3D12GraphicsCommandList *open_ = nullptr;
  ID3D12Heap *staging_ = nullptr;
  UINT64 value_ = 0;
};

void Load(ID3D12Device *device, ID3D12CommandQueue *queue, ID3D12Fence *fence, ID3D12GraphicsCommandList *list,
          const D3D12_HEAP_DESC &desc) {
  Uploader uploader(queue, fence);
  uploader.Stage(device, list, desc);
}
