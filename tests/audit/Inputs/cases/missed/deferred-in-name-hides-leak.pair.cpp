// The back buffer is only lent to a drawing function, whose name happens to contain "Defer", and is never released.
#include <windows.h>
#include <d3d12.h>
#include <dxgi1_6.h>

// The lighting pass of the deferred renderer. It keeps nothing.
void DrawDeferredLights(ID3D12GraphicsCommandList *list, ID3D12Resource *target);

bool DrawFrame(IDXGISwapChain3 *swapChain, ID3D12GraphicsCommandList *list) {
  ID3D12Resource *backBuffer = nullptr;
  if (FAILED(swapChain->GetBuffer(swapChain->GetCurrentBackBufferIndex(), IID_PPV_ARGS(&backBuffer)))) // BUG(backBuffer)
    return false;
  DrawDeferredLights(list, backBuffer);
  backBuffer->Release(); // NEEDED
  return SUCCEEDED(list->Close());
}
