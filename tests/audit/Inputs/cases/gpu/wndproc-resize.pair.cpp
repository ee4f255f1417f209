// WM_SIZE reaches the application through the window's user data; the resize needs a wait.
#include <windows.h>
#include <d3d12.h>
#include <dxgi1_6.h>
#include <wrl/client.h>
#include <cstdlib>
using Microsoft::WRL::ComPtr;

inline void Check(HRESULT hr) { if (FAILED(hr)) std::abort(); }
inline ComPtr<ID3D12CommandQueue> NewQueue(ID3D12Device *device, D3D12_COMMAND_LIST_TYPE type = D3D12_COMMAND_LIST_TYPE_DIRECT) {
  const D3D12_COMMAND_QUEUE_DESC desc = {type};
  ComPtr<ID3D12CommandQueue> made;
  Check(device->CreateCommandQueue(&desc, IID_PPV_ARGS(&made)));
  return made;
}
inline ComPtr<ID3D12Fence> NewFence(ID3D12Device *device) {
  ComPtr<ID3D12Fence> made;
  Check(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&made)));
  return made;
}
inline ComPtr<ID3D12CommandAllocator> NewAllocator(ID3D12Device *device, D3D12_COMMAND_LIST_TYPE type = D3D12_COMMAND_LIST_TYPE_DIRECT) {
  ComPtr<ID3D12CommandAllocator> made;
  Check(device->CreateCommandAllocator(type, IID_PPV_ARGS(&made)));
  return made;
}
inline ComPtr<ID3D12GraphicsCommandList> NewClosedList(ID3D12Device *device, ID3D12CommandAllocator *first, D3D12_COMMAND_LIST_TYPE type = D3D12_COMMAND_LIST_TYPE_DIRECT) {
  ComPtr<ID3D12GraphicsCommandList> made;
  Check(device->CreateCommandList(0, type, first, nullptr, IID_PPV_ARGS(&made)));
  Check(made->Close());
  return made;
}
inline ComPtr<IDXGISwapChain3> NewChain(ID3D12CommandQueue *queue, HWND window, UINT count) {
  ComPtr<IDXGIFactory4> factory;
  Check(CreateDXGIFactory1(IID_PPV_ARGS(&factory)));
  DXGI_SWAP_CHAIN_DESC1 desc = {0, 0, DXGI_FORMAT_R8G8B8A8_UNORM, FALSE, {1, 0}, DXGI_USAGE_RENDER_TARGET_OUTPUT, count};
  desc.SwapEffect = DXGI_SWAP_EFFECT_FLIP_DISCARD;
  ComPtr<IDXGISwapChain1> first;
  Check(factory->CreateSwapChainForHwnd(queue, window, &desc, nullptr, nullptr, &first));
  ComPtr<IDXGISwapChain3> made;
  Check(first.As(&made));
  return made;
}
inline void CloseAndRun(ID3D12CommandQueue *queue, ID3D12GraphicsCommandList *list) {
  Check(list->Close());
  ID3D12CommandList *lists[] = {list};
  queue->ExecuteCommandLists(1, lists);
}
inline void Transition(ID3D12GraphicsCommandList *list, ID3D12Resource *resource, D3D12_RESOURCE_STATES from, D3D12_RESOURCE_STATES to) {
  D3D12_RESOURCE_BARRIER barrier = {};
  barrier.Transition = {resource, D3D12_RESOURCE_BARRIER_ALL_SUBRESOURCES, from, to};
  list->ResourceBarrier(1, &barrier);
}
inline bool Pump() {
  MSG message;
  while (PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE)) {
    if (message.message == WM_QUIT)
      return false;
    DispatchMessageW(&message);
  }
  return true;
}
struct App {
  ComPtr<ID3D12Device> device;
  ComPtr<ID3D12CommandQueue> queue;
  ComPtr<IDXGISwapChain3> chain;
  ComPtr<ID3D12Resource> buffers[2];
  ComPtr<ID3D12CommandAllocator> allocator;
  ComPtr<ID3D12GraphicsCommandList> list;
  ComPtr<ID3D12Fence> fence;
  UINT64 value = 0;
  void Fetch() { for (UINT i = 0; i < 2; ++i) Check(chain->GetBuffer(i, IID_PPV_ARGS(&buffers[i]))); }
  void Idle() { Check(queue->Signal(fence.Get(), ++value)); Check(fence->SetEventOnCompletion(value, nullptr)); }
  void OnSize(UINT w, UINT h) {
    Idle(); // NEEDED
    for (auto &b : buffers) b.Reset();
    Check(chain->ResizeBuffers(2, w, h, DXGI_FORMAT_UNKNOWN, 0)); // BUG(chain|buffers|b)
    Fetch();
  }
  void OnPaint() {
    Idle();
    Check(allocator->Reset());
    Check(list->Reset(allocator.Get(), nullptr));
    ID3D12Resource *back = buffers[chain->GetCurrentBackBufferIndex()].Get();
    Transition(list.Get(), back, D3D12_RESOURCE_STATE_PRESENT, D3D12_RESOURCE_STATE_RENDER_TARGET);
    Transition(list.Get(), back, D3D12_RESOURCE_STATE_RENDER_TARGET, D3D12_RESOURCE_STATE_PRESENT);
    CloseAndRun(queue.Get(), list.Get());
    Check(chain->Present(1, 0));
  }
};
static LRESULT CALLBACK Proc(HWND window, UINT message, WPARAM w, LPARAM l) {
  App *app = reinterpret_cast<App *>(GetWindowLongPtrW(window, GWLP_USERDATA));
  if (app && message == WM_SIZE && w != SIZE_MINIMIZED) { app->OnSize(LOWORD(l), HIWORD(l)); return 0; }
  if (message == WM_CLOSE) { PostQuitMessage(0); return 0; }
  return DefWindowProcW(window, message, w, l);
}
int WINAPI WinMain(HINSTANCE instance, HINSTANCE, LPSTR, int) {
  WNDCLASSW type = {0, Proc, 0, 0, instance};
  type.lpszClassName = L"App";
  RegisterClassW(&type);
  HWND window = CreateWindowExW(0, L"App", L"App", WS_OVERLAPPEDWINDOW | WS_VISIBLE, 0, 0, 800, 600, nullptr, nullptr, instance, nullptr);
  App app;
  Check(D3D12CreateDevice(nullptr, D3D_FEATURE_LEVEL_11_0, IID_PPV_ARGS(&app.device)));
  app.queue = NewQueue(app.device.Get());
  app.chain = NewChain(app.queue.Get(), window, 2);
  app.allocator = NewAllocator(app.device.Get());
  app.list = NewClosedList(app.device.Get(), app.allocator.Get());
  app.fence = NewFence(app.device.Get());
  app.Fetch();
  SetWindowLongPtrW(window, GWLP_USERDATA, reinterpret_cast<LONG_PTR>(&app));
  while (Pump()) app.OnPaint();
  app.Idle();
  SetWindowLongPtrW(window, GWLP_USERDATA, 0);
  return 0;
}
