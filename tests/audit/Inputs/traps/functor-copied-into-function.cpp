// REFUSED(fence): is in a struct that is copied
// With a ComPtr, the copy in the std::function would have a reference of its
// own.
#include "traps.h"
#include <functional>
struct Job {
  ID3D12Fence *fence = nullptr;
  void operator()() {
    fence->Signal(1);
    fence->Release();
  }
};

void Run(ID3D12Device *device, ID3D12GraphicsCommandList *list,
         ID3D12CommandQueue *queue) {
  Job job;
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE,
                                 IID_PPV_ARGS(&job.fence))))
    return;
  std::function<void()> task = job;
  task();
  Log("after");
}
