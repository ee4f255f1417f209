// The system goes on using these handles, or their names are their purpose.
#include <windows.h>
#include <d3d12.h>
#include <dxgi1_4.h>
void CALLBACK OnDeviceRemoved(void *, BOOLEAN);

// Closing a handle with a registered wait pending is undefined.
void WatchRemoval(ID3D12Fence *fence, HANDLE *wait) {
  HANDLE removed = CreateEventW(nullptr, FALSE, FALSE, nullptr);
  fence->SetEventOnCompletion(UINT64_MAX, removed);
  RegisterWaitForSingleObject(wait, removed, OnDeviceRemoved, nullptr, INFINITE,
                              0);
}

void WaitInPool(ID3D12Fence *fence, PTP_WAIT wait) {
  HANDLE done = CreateEventW(nullptr, FALSE, FALSE, nullptr);
  fence->SetEventOnCompletion(1, done);
  SetThreadpoolWait(wait, done, nullptr);
}

// The name goes with the last handle, so every instance is now the first.
bool IsFirstInstance() {
  HANDLE running = CreateEventW(nullptr, TRUE, FALSE, L"Local\\GameRunning");
  if (GetLastError() == ERROR_ALREADY_EXISTS)
    return false;
  return true;
}

// The other process can no longer OpenSharedHandleByName.
bool Announce();
bool Publish(ID3D12Device *device, ID3D12Resource *frame) {
  HANDLE shared = nullptr;
  if (FAILED(device->CreateSharedHandle(frame, nullptr, GENERIC_ALL, L"Frame",
                                        &shared)))
    return false;
  if (!Announce()) {
    CloseHandle(shared);
    return false;
  }
  return true;
}
