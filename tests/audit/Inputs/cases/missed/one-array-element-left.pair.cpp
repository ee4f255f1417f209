// The constructor fills three elements, and the destructor's loop stops at two.
#include <windows.h>
#include <d3d12.h>

class FrameRing {
public:
  explicit FrameRing(ID3D12Device *device) {
    for (int frame = 0; frame < 3; ++frame)
      device->CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT, IID_PPV_ARGS(&allocators_[frame])); // BUG(allocators_)
  }
  FrameRing(const FrameRing &) = delete;
  ~FrameRing() {
    for (int frame = 0; frame < 2; ++frame) // WRONG
    for (int frame = 0; frame < 3; ++frame) // NEEDED
      if (allocators_[frame])
        allocators_[frame]->Release();
  }

private:
  ID3D12CommandAllocator *allocators_[3] = {};
};
