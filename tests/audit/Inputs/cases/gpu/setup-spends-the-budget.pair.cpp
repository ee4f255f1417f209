// Start-up goes through so many layers of wrappers that no instructions are
// left for a frame. The only allocator is reset in flight.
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

static void Warm0(ID3D12Device *device) {
  ComPtr<ID3D12CommandAllocator> probe;
  Check(device->CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT,
                                       IID_PPV_ARGS(&probe)));
}
static void Warm1(ID3D12Device *d) {
  Warm0(d);
  Warm0(d);
  Warm0(d);
  Warm0(d);
}
static void Warm2(ID3D12Device *d) {
  Warm1(d);
  Warm1(d);
  Warm1(d);
  Warm1(d);
}
static void Warm3(ID3D12Device *d) {
  Warm2(d);
  Warm2(d);
  Warm2(d);
  Warm2(d);
}
static void Warm4(ID3D12Device *d) {
  Warm3(d);
  Warm3(d);
  Warm3(d);
  Warm3(d);
}
static void Warm5(ID3D12Device *d) {
  Warm4(d);
  Warm4(d);
  Warm4(d);
  Warm4(d);
}
static void Warm6(ID3D12Device *d) {
  Warm5(d);
  Warm5(d);
  Warm5(d);
  Warm5(d);
}
static void Warm7(ID3D12Device *d) {
  Warm6(d);
  Warm6(d);
  Warm6(d);
  Warm6(d);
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
    Warm7(device);
  }
  void Draw() {
    Drain(); // NEEDED
    Check(memory_->Reset()); // BUG(memory_)
    Check(list_->Reset(memory_.Get(), nullptr));
    list_->DrawInstanced(3, 1, 0, 0);
    Check(list_->Close());
    ID3D12CommandList *batch[] = {list_.Get()};
    queue_->ExecuteCommandLists(1, batch);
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
};
