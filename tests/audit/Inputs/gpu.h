#pragma once

#include <cstdlib>
#include <cstring>
#include <d3d12.h>
#include <dxgi1_5.h>
#include <memory>
#include <vector>
#include <wrl/client.h>

using Microsoft::WRL::ComPtr;

inline void Check(HRESULT hr) {
  if (FAILED(hr))
    std::abort();
}

inline void MakeBuffer(ID3D12Device *device, ComPtr<ID3D12Resource> &buffer) {
  D3D12_HEAP_PROPERTIES heap = {};
  D3D12_RESOURCE_DESC desc = {};
  Check(device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc,
                                        D3D12_RESOURCE_STATE_COMMON, nullptr,
                                        IID_PPV_ARGS(&buffer)));
}

/// A queue with one list, and a swap chain of two buffers.
class Gpu {
protected:
  void Make(ID3D12Device4 *device, IDXGIFactory4 *factory, HWND window) {
    D3D12_COMMAND_QUEUE_DESC direct = {};
    Check(device->CreateCommandQueue(&direct, IID_PPV_ARGS(&queue)));
    DXGI_SWAP_CHAIN_DESC1 desc = {};
    desc.BufferCount = 2;
    Check(factory->CreateSwapChainForHwnd(queue.Get(), window, &desc, nullptr,
                                          nullptr, &chain));
    Check(device->CreateCommandAllocator(direct.Type, IID_PPV_ARGS(&memory)));
    Check(device->CreateCommandList1(
        0, direct.Type, D3D12_COMMAND_LIST_FLAG_NONE, IID_PPV_ARGS(&list)));
    Check(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
  }
  void Open() {
    Check(memory->Reset());
    Check(list->Reset(memory.Get(), nullptr));
  }
  void Show() {
    Check(list->Close());
    ID3D12CommandList *batch[] = {list.Get()};
    queue->ExecuteCommandLists(1, batch);
    Check(chain->Present(1, 0));
  }
  void Drain() {
    Check(queue->Signal(fence.Get(), ++ticket));
    Check(fence->SetEventOnCompletion(ticket, nullptr));
  }

  ComPtr<ID3D12CommandQueue> queue;
  ComPtr<IDXGISwapChain1> chain;
  ComPtr<ID3D12CommandAllocator> memory;
  ComPtr<ID3D12GraphicsCommandList> list;
  ComPtr<ID3D12Fence> fence;
  UINT64 ticket = 0;
};
