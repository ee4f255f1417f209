// Each frame context keeps its own temporaries; they may go only after its wait.
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
#include <cstdlib>
#include <vector>
#include <array>
using Microsoft::WRL::ComPtr;

inline void Check(HRESULT hr) { if (FAILED(hr)) std::abort(); }
inline ComPtr<ID3D12Resource> NewBuffer(ID3D12Device *device, UINT64 size, D3D12_HEAP_TYPE type = D3D12_HEAP_TYPE_UPLOAD) {
  const D3D12_HEAP_PROPERTIES props = {type};
  D3D12_RESOURCE_DESC desc = {D3D12_RESOURCE_DIMENSION_BUFFER, 0, size, 1, 1, 1, DXGI_FORMAT_UNKNOWN, {1, 0}, D3D12_TEXTURE_LAYOUT_ROW_MAJOR};
  const auto state = type == D3D12_HEAP_TYPE_UPLOAD ? D3D12_RESOURCE_STATE_GENERIC_READ : D3D12_RESOURCE_STATE_COPY_DEST;
  ComPtr<ID3D12Resource> made;
  Check(device->CreateCommittedResource(&props, D3D12_HEAP_FLAG_NONE, &desc, state, nullptr, IID_PPV_ARGS(&made)));
  return made;
}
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
inline void CloseAndRun(ID3D12CommandQueue *queue, ID3D12GraphicsCommandList *list) {
  Check(list->Close());
  ID3D12CommandList *lists[] = {list};
  queue->ExecuteCommandLists(1, lists);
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
struct FrameContext {
  ComPtr<ID3D12CommandAllocator> allocator;
  std::vector<ComPtr<IUnknown>> keepAlive;
  UINT64 ticket = 0;
};
class Backend {
public:
  void Init(ID3D12Device *d) {
    device = d; queue = NewQueue(d); fence = NewFence(d);
    event = CreateEventW(nullptr, FALSE, FALSE, nullptr);
    for (auto &f : frames) f.allocator = NewAllocator(d);
    list = NewClosedList(d, frames[0].allocator.Get());
  }
  void Shutdown() { Await(last); CloseHandle(event); }
  void Draw(ID3D12Resource *target) {
    FrameContext &f = frames[current];
    Await(f.ticket); // NEEDED
    f.keepAlive.clear(); // BUG(keepAlive|upload|made)
    Await(f.ticket); // WRONG
    Check(f.allocator->Reset());
    Check(list->Reset(f.allocator.Get(), nullptr));
    ComPtr<ID3D12Resource> upload = NewBuffer(device.Get(), 1024);
    list->CopyResource(target, upload.Get());
    f.keepAlive.emplace_back(upload);
    CloseAndRun(queue.Get(), list.Get());
    f.ticket = ++last;
    Check(queue->Signal(fence.Get(), last));
    current = (current + 1) % frames.size();
  }
private:
  void Await(UINT64 v) {
    if (fence->GetCompletedValue() >= v) return;
    Check(fence->SetEventOnCompletion(v, event));
    WaitForSingleObjectEx(event, INFINITE, FALSE);
  }
  ComPtr<ID3D12Device> device;
  ComPtr<ID3D12CommandQueue> queue;
  ComPtr<ID3D12Fence> fence;
  ComPtr<ID3D12GraphicsCommandList> list;
  std::array<FrameContext, 2> frames;
  size_t current = 0;
  UINT64 last = 0;
  HANDLE event = nullptr;
};
void Loop(ID3D12Device *device, ID3D12Resource *target) {
  Backend backend;
  backend.Init(device);
  do backend.Draw(target); while (Pump());
  backend.Shutdown();
}
