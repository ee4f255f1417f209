// The worker has a list and an event of its own, and the fence's event is never
// waited for. The allocator is reset in flight.
#include "gpu.h"

static class View *only;

class View : Gpu {
public:
  void Start(ID3D12Device4 *device, IDXGIFactory4 *factory, HWND window) {
    Make(device, factory, window);
    Check(device->CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_BUNDLE, IID_PPV_ARGS(&spare)));
    Check(device->CreateCommandList1(0, D3D12_COMMAND_LIST_TYPE_BUNDLE,
                                     D3D12_COMMAND_LIST_FLAG_NONE, IID_PPV_ARGS(&bundle)));
    reached = CreateEventW(nullptr, FALSE, FALSE, nullptr);
    recorded = CreateEventW(nullptr, FALSE, FALSE, nullptr);
    only = this;
    CloseHandle(CreateThread(nullptr, 0, Work, nullptr, 0, nullptr));
  }
  void Draw() {
    Open(); // BUG(memory)
    WaitForSingleObject(recorded, INFINITE);
    Show();
    Check(queue->Signal(fence.Get(), ++ticket));
    Check(fence->SetEventOnCompletion(ticket, reached));
    WaitForSingleObject(reached, INFINITE); // NEEDED
  }
  ~View() {
    CloseHandle(reached);
    CloseHandle(recorded);
  }

private:
  static DWORD WINAPI Work(void *) {
    for (;;) {
      Check(only->bundle->Reset(only->spare.Get(), nullptr));
      Check(only->bundle->Close());
      SetEvent(only->recorded);
    }
  }
  ComPtr<ID3D12CommandAllocator> spare;
  ComPtr<ID3D12GraphicsCommandList> bundle;
  HANDLE reached = nullptr, recorded = nullptr;
};
