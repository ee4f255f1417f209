// REFUSED(fence): goes where its reference cannot be followed
// Another file keeps the field of a local owner, and lives on the leak.
#include "pass.h"
#include <windows.h>
void Init(Pass *pass, ID3D12Device *device) {
  device->CreateFence(0, {}, IID_PPV_ARGS(&pass->fence));
  pass->event = CreateEventA(nullptr, FALSE, FALSE, nullptr);
}
void Shutdown(Pass *pass) { CloseHandle(pass->event); }
ID3D12Fence *GetFence(Pass *pass) { return pass->fence; }
void Run(ID3D12Device *device) {
  Pass pass{};
  Init(&pass, device);
  Watch(GetFence(&pass));
  Shutdown(&pass);
  Poll();
}
