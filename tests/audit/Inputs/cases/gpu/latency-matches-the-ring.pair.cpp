// The swap chain's waitable object alone guards a ring of two allocators, and lets
// three frames run.
#include "gpu.h"

class View : Gpu {
public:
  void Start(ID3D12Device4 *device, IDXGIFactory4 *factory, HWND window) {
    Make(device, factory, window);
    Check(device->CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT, IID_PPV_ARGS(&other)));
    ComPtr<IDXGISwapChain2> paced;
    Check(chain.As(&paced));
    Check(paced->SetMaximumFrameLatency(3)); // WRONG
    Check(paced->SetMaximumFrameLatency(2)); // NEEDED
    room = paced->GetFrameLatencyWaitableObject();
  }
  void Draw() {
    WaitForSingleObject(room, INFINITE);
    memory.Swap(other);
    Open(); // BUG(memory)
    Show();
  }
  ~View() {
    if (fence)
      Drain();
    CloseHandle(room);
  }

private:
  ComPtr<ID3D12CommandAllocator> other;
  HANDLE room = nullptr;
};
