// Passes collect their lists in a vector for one submission; their allocators need a ring.
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
#include <cstdlib>
#include <vector>
using Microsoft::WRL::ComPtr;

inline void Check(HRESULT hr) { if (FAILED(hr)) std::abort(); }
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
inline bool Pump() {
  MSG message;
  while (PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE)) {
    if (message.message == WM_QUIT)
      return false;
    DispatchMessageW(&message);
  }
  return true;
}
struct Pass {
  ComPtr<ID3D12CommandAllocator> allocators[2];
  ComPtr<ID3D12GraphicsCommandList> list;
  ID3D12CommandList *Record(UINT slot, UINT draws) {
    Check(allocators[slot]->Reset());
    Check(list->Reset(allocators[slot].Get(), nullptr));
    list->DrawInstanced(3, draws, 0, 0);
    Check(list->Close());
    return list.Get();
  }
};
void Frames(ID3D12Device *device, ID3D12CommandQueue *queue) {
  Pass shadow, scene;
  for (Pass *pass : {&shadow, &scene}) {
    for (auto &a : pass->allocators) a = NewAllocator(device);
    pass->list = NewClosedList(device, pass->allocators[0].Get());
  }
  auto fence = NewFence(device);
  UINT64 values[2] = {}, next = 0;
  for (UINT slot = 0; Pump(); slot ^= 1) {
    Check(fence->SetEventOnCompletion(values[slot], nullptr));
    std::vector<ID3D12CommandList *> batch;
    batch.push_back(shadow.Record(0, 100)); // BUG(allocators) // WRONG
    batch.push_back(shadow.Record(slot, 100)); // NEEDED
    batch.push_back(scene.Record(slot, 400));
    queue->ExecuteCommandLists(static_cast<UINT>(batch.size()), batch.data());
    Check(queue->Signal(fence.Get(), values[slot] = ++next));
  }
  Check(fence->SetEventOnCompletion(next, nullptr));
}
