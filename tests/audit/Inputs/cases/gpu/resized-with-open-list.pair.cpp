// The open list still names a buffer that the resize has destroyed.
// BUG(image)
#include <d3d12.h>
#include <dxgi1_4.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;
class View {
public:
  View(ID3D12Device *device, IDXGIFactory4 *factory, HWND window)
      : device(device), factory(factory) {
    const D3D12_COMMAND_QUEUE_DESC desc = {};
    device->CreateCommandQueue(&desc, IID_PPV_ARGS(&queue));
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
    device->CreateCommandAllocator(desc.Type, IID_PPV_ARGS(&allocator));
    device->CreateCommandList(0, desc.Type, allocator.Get(), nullptr,
                              IID_PPV_ARGS(&list));
    Attach(window);
  }
  ~View() { Wait(); }
  void Record() {
    D3D12_RESOURCE_BARRIER barrier = {};
    barrier.Transition.pResource = image.Get();
    list->ResourceBarrier(1, &barrier);
  }
  void Submit() {
    list->Close();
    ID3D12CommandList *lists[] = {list.Get()};
    queue->ExecuteCommandLists(1, lists);
    queue->Signal(fence.Get(), ++value);
  }
  void Wait() { fence->SetEventOnCompletion(value, nullptr); }
  void Resize() {
    Wait();
    image.Reset();
    chain->ResizeBuffers(0, 0, 0, DXGI_FORMAT_UNKNOWN, 0);
    chain->GetBuffer(0, IID_PPV_ARGS(&image));
  }

private:
  void Attach(HWND window) {
    DXGI_SWAP_CHAIN_DESC1 desc = {};
    desc.BufferCount = 2;
    factory->CreateSwapChainForHwnd(queue.Get(), window, &desc, nullptr,
                                    nullptr, &chain);
    chain->GetBuffer(0, IID_PPV_ARGS(&image));
  }
  ComPtr<ID3D12Device> device;
  ComPtr<IDXGIFactory4> factory;
  ComPtr<ID3D12CommandQueue> queue;
  ComPtr<ID3D12Fence> fence;
  ComPtr<ID3D12CommandAllocator> allocator;
  ComPtr<ID3D12GraphicsCommandList> list;
  ComPtr<IDXGISwapChain1> chain;
  ComPtr<ID3D12Resource> image;
  UINT64 value = 0;
};
void Run(ID3D12Device *device, IDXGIFactory4 *factory, HWND window) {
  View view(device, factory, window);
  view.Resize(); // NEEDED
  view.Record();
  view.Resize(); // WRONG
  view.Submit();
}
