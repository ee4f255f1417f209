// BUG(g_buffer)
#include "gpu.h"

static ID3D12Device *g_device;
static ID3D12CommandQueue *g_queue;
static ID3D12GraphicsCommandList **g_lists;
static ComPtr<ID3D12Resource> g_buffer;
void WaitForGpu();

static LRESULT CALLBACK Procedure(HWND window, UINT message, WPARAM w, LPARAM l) {
  if (message == WM_PAINT) {
    ID3D12GraphicsCommandList *list = *g_lists++;
    list->DiscardResource(g_buffer.Get(), nullptr);
    Check(list->Close());
    g_queue->ExecuteCommandLists(1, (ID3D12CommandList **)&list);
  } else if (message == WM_SIZE) {
    WaitForGpu(); // NEEDED
    MakeBuffer(g_device, g_buffer);
  }
  return DefWindowProcW(window, message, w, l);
}

void Run(ID3D12Device *device, ID3D12CommandQueue *queue, ID3D12GraphicsCommandList **lists) {
  g_device = device, g_queue = queue, g_lists = lists;
  MakeBuffer(device, g_buffer);
  WNDCLASSW kind = {0, Procedure};
  RegisterClassW(&kind);
  for (MSG message; GetMessageW(&message, nullptr, 0, 0);)
    DispatchMessageW(&message);
}
