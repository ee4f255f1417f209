// Correct: a thread waits for the fence's event, which it knows by another
// name.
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
HANDLE fenceEvent, frameDone;
DWORD WINAPI Watch(void *event) {
  while (WaitForSingleObject(event, INFINITE) == WAIT_OBJECT_0)
    SetEvent(frameDone);
  return 0;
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
  fenceEvent = CreateEventW(nullptr, FALSE, FALSE, nullptr);
  frameDone = CreateEventW(nullptr, FALSE, FALSE, nullptr);
  CloseHandle(CreateThread(nullptr, 0, Watch, fenceEvent, 0, nullptr));
  for (UINT64 value = 1; value < 100; ++value) {
    Check(alloc->Reset());
    Check(list->Reset(alloc.Get(), nullptr));
    Check(list->Close());
    ID3D12CommandList *lists[] = {list.Get()};
    queue->ExecuteCommandLists(1, lists);
    Check(queue->Signal(fence.Get(), value));
    Check(fence->SetEventOnCompletion(value, fenceEvent));
    WaitForSingleObject(frameDone, INFINITE);
  }
}
