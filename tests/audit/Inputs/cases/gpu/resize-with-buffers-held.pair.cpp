// ResizeBuffers is called while the back buffers are still held, so it fails.
#include <windows.h>
#include <d3d12.h>
#include <dxgi1_6.h>
#include <wrl/client.h>
#include <cstdlib>
using Microsoft::WRL::ComPtr;

static void Check(HRESULT hr) { if (FAILED(hr)) std::abort(); }

class Surface {
public:
  Surface(IDXGISwapChain3 *swapChain, ID3D12CommandQueue *queue, ID3D12Fence *fence)
      : swapChain_(swapChain), queue_(queue), fence_(fence) {
    FetchBuffers();
  }
  void Resize(UINT width, UINT height) {
    Check(queue_->Signal(fence_.Get(), ++fenceValue_));
    Check(fence_->SetEventOnCompletion(fenceValue_, nullptr));
    for (ComPtr<ID3D12Resource> &buffer : backBuffers_) // NEEDED
      buffer.Reset(); // NEEDED
    Check(swapChain_->ResizeBuffers(2, width, height, DXGI_FORMAT_UNKNOWN, 0)); // BUG(backBuffers_)
    FetchBuffers();
  }

private:
  void FetchBuffers() {
    for (UINT index = 0; index < 2; ++index)
      Check(swapChain_->GetBuffer(index, IID_PPV_ARGS(&backBuffers_[index])));
  }
  ComPtr<IDXGISwapChain3> swapChain_;
  ComPtr<ID3D12CommandQueue> queue_;
  ComPtr<ID3D12Fence> fence_;
  ComPtr<ID3D12Resource> backBuffers_[2];
  UINT64 fenceValue_ = 0;
};
