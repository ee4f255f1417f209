#pragma once
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
#include <cstdlib>
#include <memory>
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
class Gpu {
public:
  static Gpu &Get();
  void Start();
  ID3D12GraphicsCommandList *Open();
  void Kick();
  void Finish();
  ID3D12Device *Device() const { return device_.Get(); }
private:
  ComPtr<ID3D12Device> device_;
  ComPtr<ID3D12CommandQueue> queue_;
  ComPtr<ID3D12Fence> fence_;
  ComPtr<ID3D12CommandAllocator> allocator_;
  ComPtr<ID3D12GraphicsCommandList> list_;
  UINT64 value_ = 0;
};
