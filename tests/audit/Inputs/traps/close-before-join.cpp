// BECOMES: thread.join(); if (wake) CloseHandle(wake);
// The thread may wait on the event until it is joined.
#include "traps.h"
#include <thread>
#include <atomic>
namespace {
struct Worker {
  HANDLE wake = nullptr;
  std::thread thread;
  std::atomic<bool> quit{false};
  ID3D12Fence *fence = nullptr;
  void Loop() {
    while (!quit)
      WaitForSingleObject(wake, INFINITE);
  }
  void Start(ID3D12Device *device) {
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
    wake = CreateEventW(nullptr, FALSE, FALSE, nullptr);
    thread = std::thread(&Worker::Loop, this);
  }
  void Stop() {
    quit = true;
    SetEvent(wake);
  }
  ~Worker() {
    if (fence)
      fence->Release();
    thread.join();
  }
};
} // namespace
void Run(ID3D12Device *device) {
  Worker w;
  w.Start(device);
  w.Stop();
}
