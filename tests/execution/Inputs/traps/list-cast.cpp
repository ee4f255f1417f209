// The proxy that operator& returns does not convert to an array of base
// pointers.
//
// ENTRY: Build(host.device, host.queue);
// SUBJECTS: list
// NAIVE: fixed code does not compile

#include "FakeD3D12.h"

void Build(ID3D12Device *device, ID3D12CommandQueue *queue) {
  ID3D12GraphicsCommandList *list = nullptr;
  if (FAILED(device->CreateCommandList("list", IID_PPV_ARGS(&list))))
    return;
  queue->ExecuteCommandLists(1, (ID3D12CommandList *const *)&list);
  WaitForSingleObject(nullptr, 1000);
  list->Release();
}
