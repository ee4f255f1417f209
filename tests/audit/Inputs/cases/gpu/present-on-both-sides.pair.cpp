// An option chooses between two calls of Present, neither of which waits. The
// only allocator is reset in flight.
#include <algorithm>
#include <cstdlib>
#include <d3d12.h>
#include <dxgi1_5.h>
#include <memory>
#include <queue>
#include <vector>
#include <windows.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

static void Check(HRESULT hr) {
  if (FAILED(hr))
    std::abort();
}

class View {
public:
  void Start(ID3D12Device4 *device, IDXGIFactory4 *factory, HWND window) {
    D3D12_COMMAND_QUEUE_DESC direct = {};
    Check(device->CreateCommandQueue(&direct, IID_PPV_ARGS(&queue_)));
    DXGI_SWAP_CHAIN_DESC1 desc = {};
    desc.BufferCount = 2;
    Check(factory->CreateSwapChainForHwnd(queue_.Get(), window, &desc, nullptr,
                                          nullptr, &chain_));
    Check(device->CreateCommandAllocator(direct.Type, IID_PPV_ARGS(&memory_)));
    Check(device->CreateCommandList1(
        0, direct.Type, D3D12_COMMAND_LIST_FLAG_NONE, IID_PPV_ARGS(&list_)));
    Check(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence_)));
    ComPtr<IDXGIFactory5> newer;
    if (SUCCEEDED(factory->QueryInterface(IID_PPV_ARGS(&newer))))
      Check(newer->CheckFeatureSupport(DXGI_FEATURE_PRESENT_ALLOW_TEARING,
                                       &tears_, sizeof tears_));
  }
  void Draw() {
    Drain(); // NEEDED
    Check(memory_->Reset()); // BUG(memory_)
    Check(list_->Reset(memory_.Get(), nullptr));
    list_->DrawInstanced(3, 1, 0, 0);
    Check(list_->Close());
    ID3D12CommandList *batch[] = {list_.Get()};
    queue_->ExecuteCommandLists(1, batch);
    if (tears_)
      Check(chain_->Present(0, DXGI_PRESENT_ALLOW_TEARING));
    else
      Check(chain_->Present(1, 0));
  }
  ~View() {
    if (fence_)
      Drain();
  }

private:
  void Drain() {
    Check(queue_->Signal(fence_.Get(), ++ticket_));
    Check(fence_->SetEventOnCompletion(ticket_, nullptr));
  }
  ComPtr<ID3D12CommandQueue> queue_;
  ComPtr<IDXGISwapChain1> chain_;
  ComPtr<ID3D12CommandAllocator> memory_;
  ComPtr<ID3D12GraphicsCommandList> list_;
  ComPtr<ID3D12Fence> fence_;
  UINT64 ticket_ = 0;
  BOOL tears_ = FALSE;
};
