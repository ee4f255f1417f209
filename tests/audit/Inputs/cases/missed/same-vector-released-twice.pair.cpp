// Two loops in one teardown release every back buffer, so each is released twice.
#include <windows.h>
#include <d3d12.h>
#include <dxgi1_6.h>
#include <vector>

class Window {
public:
  void FetchBuffers(IDXGISwapChain *swapChain, UINT count) {
    for (UINT index = 0; index < count; ++index) {
      ID3D12Resource *buffer = nullptr;
      if (SUCCEEDED(swapChain->GetBuffer(index, IID_PPV_ARGS(&buffer))))
        buffers_.push_back(buffer);
    }
  }
  void Shutdown() {
    ReleaseBuffers();
    for (size_t index = 0; index < buffers_.size(); ++index) // WRONG
      buffers_[index]->Release(); // BUG(buffers_) // WRONG
    buffers_.clear();
  }

private:
  void ReleaseBuffers() {
    for (ID3D12Resource *buffer : buffers_)
      buffer->Release();
  }
  std::vector<ID3D12Resource *> buffers_;
};
