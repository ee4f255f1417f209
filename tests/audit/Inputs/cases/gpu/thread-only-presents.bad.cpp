// Fault: the thread that is waited for only presents; nobody waits for the GPU.
#include <windows.h>
#include <d3d11_1.h>
#include <d3d12.h>
#include <dxgi1_6.h>
#include <wrl/client.h>
#include <stdlib.h>
#include <assert.h>
using Microsoft::WRL::ComPtr;
inline void Check(HRESULT hr) {
  if (FAILED(hr))
    throw hr;
}
ComPtr<ID3D12Fence> fence;
ComPtr<IDXGISwapChain1> chain;
HANDLE start, frameDone;
DWORD WINAPI Finish(void *) {
  for (;;) {
    WaitForSingleObject(start, INFINITE);
    chain->Present(1, 0);
    SetEvent(frameDone);
  }
}
int main() {
  ComPtr<ID3D12Device> dev;
  ComPtr<ID3D12CommandQueue> queue;
  ComPtr<ID3D12CommandAllocator> alloc;
  ComPtr<ID3D12GraphicsCommandList> list;
  Check(D3D12CreateDevice(nullptr, D3D_FEATURE_LEVEL_11_0, IID_PPV_ARGS(&dev)));
  D3D12_COMMAND_QUEUE_DESC qd = {};
  Check(dev->CreateCommandQueue(&qd, IID_PPV_ARGS(&queue)));
  Check(dev->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
  Check(dev->CreateCommandAllocator(qd.Type, IID_PPV_ARGS(&alloc)));
  Check(dev->CreateCommandList(0, qd.Type, alloc.Get(), nullptr,
                               IID_PPV_ARGS(&list)));
  Check(list->Close());
  start = CreateEventW(nullptr, FALSE, FALSE, nullptr);
  frameDone = CreateEventW(nullptr, FALSE, FALSE, nullptr);
  ComPtr<IDXGIFactory2> factory;
  Check(CreateDXGIFactory1(IID_PPV_ARGS(&factory)));
  DXGI_SWAP_CHAIN_DESC1 sd = {};
  sd.BufferCount = 2;
  Check(factory->CreateSwapChainForHwnd(queue.Get(), GetConsoleWindow(), &sd,
                                        nullptr, nullptr, &chain));
  CloseHandle(CreateThread(nullptr, 0, Finish, nullptr, 0, nullptr));
  for (int frame = 0; frame < 100; ++frame) {
    Check(alloc->Reset());
    Check(list->Reset(alloc.Get(), nullptr)); // BUG(alloc)
    Check(list->Close());
    ID3D12CommandList *lists[] = {list.Get()};
    queue->ExecuteCommandLists(1, lists);
    SetEvent(start);
    WaitForSingleObject(frameDone, INFINITE);
  }
}
