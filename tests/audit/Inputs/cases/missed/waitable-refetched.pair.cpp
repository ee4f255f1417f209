// Fault: a method fetches the latency handle again over the constructor's.
#include <d3d12.h>
#include <dxgi1_6.h>
#include <windows.h>

class Presenter {
  IDXGISwapChain2 *chain;
  HANDLE pace;

public:
  explicit Presenter(IDXGISwapChain2 *c) : chain(c) {
    pace = chain->GetFrameLatencyWaitableObject();
  }
  void Fit() { pace = chain->GetFrameLatencyWaitableObject(); } // BUG(pace) // WRONG
  void Fit() { // NEEDED
    CloseHandle(pace); // NEEDED
    pace = chain->GetFrameLatencyWaitableObject(); // NEEDED
  } // NEEDED
  ~Presenter() { CloseHandle(pace); }
};
