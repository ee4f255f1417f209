// The other keys wait, which does nothing for the one that reloads.
// BUG(pipeline)
#include <d3d12.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;
class Sample {
public:
  explicit Sample(ID3D12Device *device) : device(device) {
    const D3D12_COMMAND_QUEUE_DESC desc = {};
    device->CreateCommandQueue(&desc, IID_PPV_ARGS(&queue));
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
    device->CreateCommandAllocator(desc.Type, IID_PPV_ARGS(&allocator));
    device->CreateCommandList(0, desc.Type, allocator.Get(), nullptr,
                              IID_PPV_ARGS(&list));
    list->Close();
    Load();
  }
  ~Sample() { Wait(); }
  void Draw() {
    Wait();
    allocator->Reset();
    list->Reset(allocator.Get(), pipeline.Get());
    list->Close();
    ID3D12CommandList *lists[] = {list.Get()};
    queue->ExecuteCommandLists(1, lists);
    queue->Signal(fence.Get(), ++value);
  }
  void OnKey(int key) {
    switch (key) {
    case 'R':
      Wait(); // NEEDED
      Load();
      break;
    case 'P':
      Wait();
      break;
    case 'Q':
      Wait();
      break;
    }
  }

private:
  void Wait() { fence->SetEventOnCompletion(value, nullptr); }
  void Load() {
    const D3D12_COMPUTE_PIPELINE_STATE_DESC desc = {};
    device->CreateComputePipelineState(&desc, IID_PPV_ARGS(&pipeline));
  }
  ComPtr<ID3D12Device> device;
  ComPtr<ID3D12CommandQueue> queue;
  ComPtr<ID3D12Fence> fence;
  ComPtr<ID3D12CommandAllocator> allocator;
  ComPtr<ID3D12GraphicsCommandList> list;
  ComPtr<ID3D12PipelineState> pipeline;
  UINT64 value = 0;
};
