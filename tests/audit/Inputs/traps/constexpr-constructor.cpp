// REFUSED(fence): is used in a way that depends
// A ComPtr cannot be built in a constant expression.
#include "traps.h"
namespace {
struct Sync {
  ID3D12Fence *fence = nullptr;
  UINT64 value = 0;
  constexpr explicit Sync(UINT64 v) : value(v) {}
  ~Sync() = default;
  void Init(ID3D12Device *device) {
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
  }
};
} // namespace
void Run(ID3D12Device *device) {
  Sync s(1);
  s.Init(device);
}
