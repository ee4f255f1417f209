// The array of back buffers is emptied for the resize, but the cached current one is not.
#include "window.h"

void RenderWindow::OnSize(UINT width, UINT height) {
  if (width == 0 || height == 0)
    return;
  DropBuffers();
  ThrowIfFailed(swapChain->ResizeBuffers(3, width, height, DXGI_FORMAT_UNKNOWN, 0)); // BUG(current)
  AcquireBuffers();
}

void FitToAspect(IDXGISwapChain3 *chain) {
  RenderWindow window(chain);
  const UINT height = window.BeginFrame()->GetDesc().Height;
  window.OnSize(height * 16 / 9, height);
}
