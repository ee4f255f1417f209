// The field is given the only reference, which is then released through the local.
#include <windows.h>
#include <d3d12.h>
#include <dxgi1_6.h>

class Presenter {
public:
  bool Init(IDXGISwapChain1 *created) {
    IDXGISwapChain3 *chain = nullptr;
    if (FAILED(created->QueryInterface(IID_PPV_ARGS(&chain))))
      return false;
    swapChain_ = chain;
    swapChain_->AddRef(); // NEEDED
    chain->Release(); // BUG(swapChain_)
    return true;
  }
  ~Presenter() {
    if (swapChain_)
      swapChain_->Release();
  }

private:
  IDXGISwapChain3 *swapChain_ = nullptr;
};

bool CanPresent(IDXGISwapChain1 *created) {
  Presenter presenter;
  return presenter.Init(created);
}
