#include "window.h"

RenderWindow::RenderWindow(IDXGISwapChain3 *chain) : swapChain(chain) { AcquireBuffers(); }

void RenderWindow::AcquireBuffers() {
  buffers.resize(3);
  for (UINT i = 0; i < 3; ++i)
    ThrowIfFailed(swapChain->GetBuffer(i, IID_PPV_ARGS(&buffers[i])));
}

void RenderWindow::DropBuffers() {
  buffers.clear();
  current = nullptr;
}

ID3D12Resource *RenderWindow::BeginFrame() {
  current = buffers[swapChain->GetCurrentBackBufferIndex()];
  return current.Get();
}
