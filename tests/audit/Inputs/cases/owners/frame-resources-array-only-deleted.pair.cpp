// The array of pointers to frame resources is deleted, and the frame resources are not.
// BUG(frames_|allocator)
#include <windows.h>
#include <d3d12.h>
#include <dxgi1_6.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;
struct FrameResource {
  explicit FrameResource(ID3D12Device *device) { device->CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT, IID_PPV_ARGS(&allocator)); }
  ComPtr<ID3D12CommandAllocator> allocator;
};

class FrameRing {
public:
  FrameRing(ID3D12Device *device, UINT count) : frames_(new FrameResource *[count]), count_(count) {
    for (UINT i = 0; i < count_; ++i)
      frames_[i] = new FrameResource(device);
  }
  FrameRing(const FrameRing &) = delete;
  ~FrameRing() {
    for (UINT i = 0; i < count_; ++i) delete frames_[i]; // NEEDED
    delete[] frames_;
  }
  ID3D12CommandAllocator *Allocator(UINT64 frame) const { return frames_[frame % count_]->allocator.Get(); }

private:
  FrameResource **frames_;
  UINT count_;
};
