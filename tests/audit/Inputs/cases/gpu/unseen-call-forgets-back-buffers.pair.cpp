// A call with no body in sight comes between fetching the back buffers and the
// resize, which keeps them.
#include <algorithm>
#include <cstdlib>
#include <d3d12.h>
#include <dxgi1_5.h>
#include <memory>
#include <queue>
#include <vector>
#include <windows.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

static void Check(HRESULT hr) {
  if (FAILED(hr))
    std::abort();
}

class Screen {
public:
  explicit Screen(UINT count) : count_(count) {}
  void Fit(IDXGIFactory4 *factory, ID3D12CommandQueue *queue, HWND window) {
    for (UINT i = 0; i < count_; ++i) // NEEDED
      images_[i].Reset(); // NEEDED
    if (chain_) {
      Check(chain_->ResizeBuffers(count_, 0, 0, DXGI_FORMAT_UNKNOWN, // WRONG
                                  0)); // BUG(images_) // WRONG
      Check(chain_->ResizeBuffers(count_, 0, 0, DXGI_FORMAT_UNKNOWN, 0)); // NEEDED
    } else {
      DXGI_SWAP_CHAIN_DESC1 desc = {};
      desc.BufferCount = count_;
      Check(factory->CreateSwapChainForHwnd(queue, window, &desc, nullptr,
                                            nullptr, &chain_));
    }
    for (UINT i = 0; i < count_; ++i)
      Check(chain_->GetBuffer(i, IID_PPV_ARGS(&images_[i])));
  }

private:
  UINT count_;
  ComPtr<IDXGISwapChain1> chain_;
  ComPtr<ID3D12Resource> images_[3];
};

void LoadShaders(); // In another library. It cannot reach the screen, which is
                    // a local.

void OpenAndMaximize(IDXGIFactory4 *factory, ID3D12CommandQueue *queue,
                     HWND window) {
  auto screen = std::make_unique<Screen>(3);
  screen->Fit(factory, queue, window);
  LoadShaders();
  ShowWindow(window, SW_MAXIMIZE);
  screen->Fit(factory, queue, window);
}
