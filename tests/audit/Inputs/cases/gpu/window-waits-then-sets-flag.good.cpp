#include "gpu.h"

static ComPtr<ID3D12CommandQueue> queue;
static ComPtr<ID3D12Fence> fence;
static UINT64 ticket;
static bool resized;
ID3D12GraphicsCommandList *OpenList();

LRESULT CALLBACK Procedure(HWND window, UINT message, WPARAM w, LPARAM l) {
  if (message == WM_SIZE) {
    queue->Signal(fence.Get(), ++ticket);
    fence->SetEventOnCompletion(ticket, nullptr);
    resized = true;
  }
  return DefWindowProcW(window, message, w, l);
}

void Loop(ID3D12Device *device) {
  ComPtr<ID3D12Resource> target;
  MakeBuffer(device, target);
  for (;;) {
    for (MSG message; PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE);)
      DispatchMessageW(&message);
    if (resized)
      MakeBuffer(device, target);
    resized = false;
    ID3D12GraphicsCommandList *list = OpenList();
    list->DiscardResource(target.Get(), nullptr);
    list->Close();
    ID3D12CommandList *batch[] = {list};
    queue->ExecuteCommandLists(1, batch);
  }
}
