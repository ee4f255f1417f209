// The swap chain's waitable object lets two frames run, and there is one
// allocator. It is reset in flight.
#include "gpu.h"

class View : Gpu {
public:
  void Start(ID3D12Device4 *device, IDXGIFactory4 *factory, HWND window) {
    Make(device, factory, window);
    ComPtr<IDXGISwapChain2> paced;
    Check(chain.As(&paced));
    Check(paced->SetMaximumFrameLatency(2)); // WRONG
    room = paced->GetFrameLatencyWaitableObject();
  }
  void Draw() {
    WaitForSingleObject(room, INFINITE);
    Open(); // BUG(memory)
    Show();
  }
  ~View() {
    if (fence)
      Drain();
    CloseHandle(room);
  }

private:
  HANDLE room = nullptr;
};
