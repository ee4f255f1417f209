// Until the window is visible the overlay retries its set-up, and fetches the device into the same field each time.
#include <windows.h>
#include <d3d11.h>
class Overlay {
public:
  static Overlay &Instance() { static Overlay overlay; return overlay; }
  void OnPresent(IDXGISwapChain *chain) {
    if (!ready && !(ready = Setup(chain))) return;
    context->Flush();
    ++frames;
  }
  void Shutdown() {
    if (context) { context->Release(); context = nullptr; }
    if (device) { device->Release(); device = nullptr; }
    ready = false;
  }
private:
  bool Setup(IDXGISwapChain *chain) {
    if (FAILED(chain->GetDevice(__uuidof(ID3D11Device), (void **)&device))) return false; // BUG(device) // WRONG
    if (!device && FAILED(chain->GetDevice(__uuidof(ID3D11Device), (void **)&device))) return false; // NEEDED
    DXGI_SWAP_CHAIN_DESC desc;
    if (FAILED(chain->GetDesc(&desc)) || !IsWindowVisible(desc.OutputWindow)) return false;
    window = desc.OutputWindow;
    device->GetImmediateContext(&context);
    return true;
  }
  ID3D11Device *device = nullptr;
  ID3D11DeviceContext *context = nullptr;
  HWND window = nullptr;
  bool ready = false;
  unsigned frames = 0;
};
HRESULT(STDMETHODCALLTYPE *oPresent)(IDXGISwapChain *, UINT, UINT);
HRESULT STDMETHODCALLTYPE hkPresent(IDXGISwapChain *chain, UINT sync, UINT flags) {
  Overlay::Instance().OnPresent(chain);
  return oPresent(chain, sync, flags);
}
extern "C" void OverlayEject() { Overlay::Instance().Shutdown(); }
