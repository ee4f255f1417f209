// FindClosestMode only replaces the output, and the destructor leaves the last one unreleased.
#include <windows.h>
#include <d3d12.h>
#include <dxgi1_6.h>

class Display {
public:
  Display() { CreateDXGIFactory1(IID_PPV_ARGS(&factory_)); }
  Display(const Display &) = delete;
  void FindClosestMode(IDXGISwapChain *swapChain, const DXGI_MODE_DESC &wanted, DXGI_MODE_DESC &found) {
    if (output_)
      output_->Release();
    output_ = nullptr;
    if (SUCCEEDED(swapChain->GetContainingOutput(&output_))) // BUG(output_)
      output_->FindClosestMatchingMode(&wanted, &found, nullptr);
  }
  ~Display() {
    if (output_) // NEEDED
      output_->Release(); // NEEDED
    if (factory_)
      factory_->Release();
  }

private:
  IDXGIFactory1 *factory_ = nullptr;
  IDXGIOutput *output_ = nullptr;
};
