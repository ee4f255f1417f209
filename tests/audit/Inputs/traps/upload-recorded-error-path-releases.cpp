// REFUSED(upload): would be released here, but a view or recorded command
// Only a failure releases it. On success, the caller is yet to submit the copy.
#include "traps.h"
static bool Stage(ID3D12Device *device, ID3D12GraphicsCommandList *list,
                  ID3D12Resource *target) {
  ID3D12Resource *upload = nullptr;
  if (FAILED(device->CreateCommittedResource(
          nullptr, D3D12_HEAP_FLAG_NONE, nullptr,
          D3D12_RESOURCE_STATE_GENERIC_READ, nullptr, IID_PPV_ARGS(&upload))))
    return false;
  if (FAILED(upload->Map(0, nullptr, nullptr))) {
    upload->Release();
    return false;
  }
  upload->Unmap(0, nullptr);
  list->CopyResource(target, upload);
  return true;
}

void Run(ID3D12Device *device, ID3D12GraphicsCommandList *list,
         ID3D12CommandQueue *queue) {
  if (!Stage(device, list, nullptr))
    return;
  list->Close();
  ID3D12CommandList *lists[] = {list};
  queue->ExecuteCommandLists(1, lists);
}
