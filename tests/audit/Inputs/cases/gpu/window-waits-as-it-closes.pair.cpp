// BUG(constants)
#include "gpu.h"

static ID3D12CommandQueue *queue;
static ID3D12Fence *fence;
static UINT64 ticket;
ID3D12GraphicsCommandList *OpenList();

static LRESULT CALLBACK Procedure(HWND window, UINT message, WPARAM first, LPARAM second) {
  if (message == WM_DESTROY)
    PostQuitMessage(0);
  if (message == WM_DESTROY) { // NEEDED
  if (message == WM_KEYUP) {   // WRONG
    Check(queue->Signal(fence, ++ticket));
    Check(fence->SetEventOnCompletion(ticket, nullptr));
  }
  return DefWindowProcW(window, message, first, second);
}

void Run(ID3D12Device *device, ID3D12CommandQueue *direct, ID3D12Fence *progress) {
  queue = direct;
  fence = progress;
  ComPtr<ID3D12Resource> constants;
  MakeBuffer(device, constants);
  WNDCLASSW kind = {0, Procedure};
  RegisterClassW(&kind);
  for (MSG message = {}; message.message != WM_QUIT;) {
    if (PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE)) {
      DispatchMessageW(&message);
      continue;
    }
    ID3D12GraphicsCommandList *list = OpenList();
    list->SetGraphicsRootConstantBufferView(0, constants->GetGPUVirtualAddress());
    Check(list->Close());
    ID3D12CommandList *batch[] = {list};
    queue->ExecuteCommandLists(1, batch);
  }
}
