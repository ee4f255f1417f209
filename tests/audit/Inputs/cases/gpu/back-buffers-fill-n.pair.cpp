// Frame records keep their back buffers over a resize.
#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <d3d12.h>
#include <d3dx12.h>
#include <dxgi1_6.h>
#include <utility>
#include <windows.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;
static void Check(HRESULT hr) {
  if (FAILED(hr))
    std::abort();
}
constexpr auto DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
struct Queue {
  ComPtr<ID3D12CommandQueue> queue;
  ComPtr<ID3D12Fence> fence;
  UINT64 last = 0;
  explicit Queue(ID3D12Device *device, D3D12_COMMAND_LIST_TYPE type = DIRECT) {
    const D3D12_COMMAND_QUEUE_DESC desc = {type};
    Check(device->CreateCommandQueue(&desc, IID_PPV_ARGS(&queue)));
    Check(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
  }
  UINT64 Signal() {
    Check(queue->Signal(fence.Get(), ++last));
    return last;
  }
  UINT64 Submit(ID3D12GraphicsCommandList *list) {
    Check(list->Close());
    ID3D12CommandList *lists[] = {list};
    queue->ExecuteCommandLists(1, lists);
    return Signal();
  }
  UINT64 Completed() { return fence->GetCompletedValue(); }
  void Wait(UINT64 value) {
    if (Completed() < value)
      Check(fence->SetEventOnCompletion(value, nullptr));
  }
  void Flush() { Wait(Signal()); }
};
// Two frames in flight.
struct Gpu {
  ID3D12Device *device;
  Queue queue;
  ComPtr<ID3D12CommandAllocator> allocators[2];
  ComPtr<ID3D12GraphicsCommandList> list;
  UINT64 values[2] = {};
  UINT slot = 0;
  explicit Gpu(ID3D12Device *d) : device(d), queue(d) {
    for (auto &a : allocators)
      Check(d->CreateCommandAllocator(DIRECT, IID_PPV_ARGS(&a)));
    Check(d->CreateCommandList(0, DIRECT, allocators[0].Get(), nullptr,
                               IID_PPV_ARGS(&list)));
    Check(list->Close());
  }
  ~Gpu() { queue.Flush(); }
  ID3D12GraphicsCommandList *Begin() {
    queue.Wait(values[slot]);
    Check(allocators[slot]->Reset());
    Check(list->Reset(allocators[slot].Get(), nullptr));
    return list.Get();
  }
  void End() {
    values[slot] = queue.Submit(list.Get());
    slot = (slot + 1) % 2;
  }
};
static ComPtr<IDXGISwapChain3> MakeChain(IDXGIFactory4 *factory,
                                         ID3D12CommandQueue *queue, HWND window,
                                         UINT count = 2) {
  DXGI_SWAP_CHAIN_DESC1 desc = {800,   600,    DXGI_FORMAT_R8G8B8A8_UNORM,
                                FALSE, {1, 0}, DXGI_USAGE_RENDER_TARGET_OUTPUT,
                                count};
  desc.SwapEffect = DXGI_SWAP_EFFECT_FLIP_DISCARD;
  ComPtr<IDXGISwapChain1> first;
  Check(factory->CreateSwapChainForHwnd(queue, window, &desc, nullptr, nullptr,
                                        &first));
  ComPtr<IDXGISwapChain3> chain;
  Check(first.As(&chain));
  return chain;
}
struct Image {
  ComPtr<ID3D12Resource> buffer;
  UINT64 value = 0;
};
void Run(ID3D12Device *d, IDXGIFactory4 *f, HWND w) {
  Gpu gpu(d);
  auto chain = MakeChain(f, gpu.queue.queue.Get(), w);
  Image images[3];
  DXGI_SWAP_CHAIN_DESC1 desc;
  Check(chain->GetDesc1(&desc));
  for (UINT i = 0; i < desc.BufferCount; ++i)
    Check(chain->GetBuffer(i, IID_PPV_ARGS(&images[i].buffer)));
  gpu.queue.Flush();
  DXGI_SWAP_CHAIN_DESC now;
  Check(chain->GetDesc(&now));
  std::fill_n(images, 1, Image{}); // WRONG
  Check(chain->ResizeBuffers(0, 640, 480, DXGI_FORMAT_UNKNOWN, // WRONG
                             0)); // BUG(images|buffer) // WRONG
  std::fill_n(images, now.BufferCount, Image{}); // NEEDED
  Check(chain->ResizeBuffers(0, 640, 480, DXGI_FORMAT_UNKNOWN, 0)); // NEEDED
}
