// Fence events, shared handles and the swap chain's waitable object.
// RUN: %warnings %s %tidy %faults -- %mingw
// RUN: %warnings %s %plugin %faults -- %mingw

#include "api.h"

void fenceEvent(ID3D12Fence *fence) {
  HANDLE event = CreateEvent(nullptr, FALSE, FALSE, nullptr);
  if (!event)
    return;
  if (FAILED(fence->SetEventOnCompletion(1, event)))
    return; // expect: handle-leak 'event'
  WaitForSingleObject(event, INFINITE);
  CloseHandle(event);
}

void eventInLoop(ID3D12Fence *fence) {
  while (flip()) {
    HANDLE event = CreateEventEx(nullptr, nullptr, 0, EVENT_ALL_ACCESS); // expect: handle-leak 'event' is never closed
    fence->SetEventOnCompletion(1, event);
  }
}

void sharedHandle(ID3D12Device *dev, ID3D12Heap *heap, ID3D12Heap **out) {
  HANDLE shared;
  if (FAILED(dev->CreateSharedHandle(heap, nullptr, GENERIC_ALL, nullptr, &shared))) // expect: handle-leak 'shared'
    return;
  dev->OpenSharedHandle(shared, IID_PPV_ARGS(out));
}

void waitableObject(IDXGISwapChain2 *chain) {
  HANDLE ready = chain->GetFrameLatencyWaitableObject(); // expect: handle-leak 'ready'
  WaitForSingleObject(ready, 100);
}

void discarded(IDXGISwapChain2 *chain) {
  WaitForSingleObject(chain->GetFrameLatencyWaitableObject(), 100); // expect: handle-leak 'GetFrameLatencyWaitableObject'
}

void closedTwice(IDXGISwapChain2 *chain) {
  HANDLE ready = chain->GetFrameLatencyWaitableObject();
  CloseHandle(ready);
  CloseHandle(ready); // expect: handle-leak 'ready' is closed twice
}

struct Closer {
  HANDLE handle;
  ~Closer() { CloseHandle(handle); }
};
HANDLE handedOver(ID3D12Fence *fence) {
  Closer guard{CreateEvent(nullptr, FALSE, FALSE, nullptr)};
  fence->SetEventOnCompletion(1, guard.handle);
  HANDLE event = CreateEvent(nullptr, FALSE, FALSE, nullptr);
  if (event == nullptr || event == INVALID_HANDLE_VALUE)
    return nullptr;
  return event;
}

class Frame {
  ID3D12Fence *fence = nullptr;
  HANDLE event = nullptr;
public:
  void init(ID3D12Device *dev) {
    dev->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
    event = CreateEvent(nullptr, FALSE, FALSE, nullptr); // expect: handle-leak 'event'
  }
  ~Frame() { SAFE_RELEASE(fence); }
};
