// REFUSED(allocator): leaks and is lent out
// The caller's bundle lives in the allocator of a local owner.
#include "traps.h"
namespace {
struct Recorder {
  ID3D12CommandAllocator *allocator = nullptr;
  void Record(ID3D12Device *device, ID3D12GraphicsCommandList **bundle) {
    device->CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT,
                                   IID_PPV_ARGS(&allocator));
    device->CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_BUNDLE, allocator,
                              nullptr, IID_PPV_ARGS(bundle));
  }
};
} // namespace
void Load(ID3D12Device *device, ID3D12GraphicsCommandList **bundle) {
  Recorder u;
  u.Record(device, bundle);
}
