// GetDevice already gives a reference, so the AddRef is one that the destructor's single Release never pays.
#include <windows.h>
#include <d3d12.h>

class Screenshotter {
public:
  explicit Screenshotter(ID3D12CommandQueue *queue) {
    if (FAILED(queue->GetDevice(IID_PPV_ARGS(&device_))))
      return;
    device_->AddRef(); // BUG(device_) // WRONG
    nodes_ = device_->GetNodeCount();
  }
  Screenshotter(const Screenshotter &) = delete;
  ~Screenshotter() {
    if (device_)
      device_->Release();
  }

private:
  ID3D12Device *device_ = nullptr;
  UINT nodes_ = 0;
};
