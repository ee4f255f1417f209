// Two frames are kept in flight, and the renderer is destroyed without waiting for them.
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
#include <cstdlib>
using Microsoft::WRL::ComPtr;

static void Check(HRESULT hr) { if (FAILED(hr)) std::abort(); }

class Renderer {
public:
  Renderer(ID3D12Device4 *device, ID3D12CommandQueue *queue) : queue_(queue) {
    for (auto &allocator : allocators_)
      Check(device->CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT, IID_PPV_ARGS(&allocator)));
    Check(device->CreateCommandList1(0, D3D12_COMMAND_LIST_TYPE_DIRECT, D3D12_COMMAND_LIST_FLAG_NONE, IID_PPV_ARGS(&list_)));
    Check(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence_)));
  }
  ~Renderer() { Check(fence_->SetEventOnCompletion(submitted_, nullptr)); } // NEEDED
  void Render(D3D12_CPU_DESCRIPTOR_HANDLE target, const float color[4]) {
    const UINT slot = submitted_ % 2;
    Check(fence_->SetEventOnCompletion(fenceValues_[slot], nullptr));
    Check(allocators_[slot]->Reset());
    Check(list_->Reset(allocators_[slot].Get(), nullptr)); // BUG(allocators_|list_|renderer)
    list_->ClearRenderTargetView(target, color, 0, nullptr);
    Check(list_->Close());
    ID3D12CommandList *lists[] = {list_.Get()};
    queue_->ExecuteCommandLists(1, lists);
    fenceValues_[slot] = ++submitted_;
    Check(queue_->Signal(fence_.Get(), submitted_));
  }

private:
  ID3D12CommandQueue *queue_;
  ComPtr<ID3D12CommandAllocator> allocators_[2];
  ComPtr<ID3D12GraphicsCommandList> list_;
  ComPtr<ID3D12Fence> fence_;
  UINT64 fenceValues_[2] = {}, submitted_ = 0;
};

void Run(ID3D12Device4 *device, ID3D12CommandQueue *queue, D3D12_CPU_DESCRIPTOR_HANDLE target, const float color[4]) {
  Renderer renderer(device, queue);
  for (int frame = 0; frame < 100; ++frame)
    renderer.Render(target, color);
}
