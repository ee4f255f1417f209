// REFUSED(fence): is still needed after its release
// The earlier member waits for the task only when the later one is gone.
#include "traps.h"
#include <future>
namespace {
struct Streamer {
  std::future<void> job;
  ID3D12Fence *fence = nullptr;
  void Start(ID3D12Device *device) {
    if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE,
                                   IID_PPV_ARGS(&fence))))
      return;
    job =
        std::async(std::launch::async, [this] { fence->GetCompletedValue(); });
  }
};
} // namespace
void Run(ID3D12Device *device) {
  Streamer s;
  s.Start(device);
}
