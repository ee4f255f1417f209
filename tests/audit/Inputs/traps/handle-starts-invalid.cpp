// BECOMES: if (event != INVALID_HANDLE_VALUE && event) { CloseHandle(event); event = INVALID_HANDLE_VALUE; }
#include "traps.h"
struct Fence {
  ID3D12Fence *fence = nullptr;
  HANDLE event = INVALID_HANDLE_VALUE;
  void Init(ID3D12Device *device) {
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
    event = CreateEventEx(nullptr, nullptr, 0, EVENT_ALL_ACCESS);
  }
  void Shutdown() {
    if (fence) {
      fence->Release();
      fence = nullptr;
    }
  }
};
