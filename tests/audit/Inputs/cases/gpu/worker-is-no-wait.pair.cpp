// Fault: a frame waits for a thread that only records, and not for the GPU.
#include <d3d12.h>
#include <dxgi1_6.h>
#include <stdlib.h>
#include <windows.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;
inline void Must(HRESULT hr) {
  if (FAILED(hr))
    abort();
}

class App {
  ComPtr<ID3D12CommandQueue> queue;
  ComPtr<ID3D12CommandAllocator> allocator;
  ComPtr<ID3D12GraphicsCommandList> list;
  ComPtr<ID3D12Fence> fence;
  UINT64 last = 0;
  HANDLE begin, ready;
  static DWORD WINAPI Work(void *self) {
    App &app = *static_cast<App *>(self);
    while (WaitForSingleObject(app.begin, INFINITE) == WAIT_OBJECT_0) {
      app.fence->SetEventOnCompletion(app.last, nullptr); // NEEDED
      SetEvent(app.ready);
    }
    return 0;
  }

public:
  App(ID3D12Device *device, HANDLE first, HANDLE second)
      : begin(first), ready(second) {
    D3D12_COMMAND_QUEUE_DESC desc{};
    Must(device->CreateCommandQueue(&desc, IID_PPV_ARGS(&queue)));
    Must(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
    Must(device->CreateCommandAllocator(desc.Type, IID_PPV_ARGS(&allocator)));
    Must(device->CreateCommandList(0, desc.Type, allocator.Get(), nullptr,
                                   IID_PPV_ARGS(&list)));
    Must(list->Close());
    CloseHandle(CreateThread(nullptr, 0, Work, this, 0, nullptr));
  }
  void Render() {
    SetEvent(begin);
    WaitForSingleObject(ready, INFINITE);
    Must(allocator->Reset()); // BUG(allocator)
    Must(list->Reset(allocator.Get(), nullptr));
    Must(list->Close());
    ID3D12CommandList *one = list.Get();
    queue->ExecuteCommandLists(1, &one);
    queue->Signal(fence.Get(), ++last);
  }
  ~App() { fence->SetEventOnCompletion(last, nullptr); }
};

void Run(ID3D12Device *device, HANDLE first, HANDLE second) {
  App app(device, first, second);
  for (int frame = 0; frame < 100; ++frame)
    app.Render();
}
