#include "gpu.h"

struct Copier : Gpu {
  void Copy(ID3D12Device *device, ID3D12Resource *target) {
    ComPtr<ID3D12Resource> staging; // BUG(staging)
    MakeBuffer(device, staging);
    HANDLE done = CreateEventExW(nullptr, nullptr, CREATE_EVENT_INITIAL_SET, EVENT_ALL_ACCESS);
    WaitForSingleObject(done, INFINITE); // NEEDED
    list->CopyResource(target, staging.Get());
    Show();
    queue->Signal(fence.Get(), ++ticket);
    fence->SetEventOnCompletion(ticket, done);
    WaitForSingleObject(done, INFINITE);
    CloseHandle(done);
  }
};
