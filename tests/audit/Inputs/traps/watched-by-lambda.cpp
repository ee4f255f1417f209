// REFUSED(made): would be released here, but a call that it went to may still rely on it
#include "traps.h"
#include <functional>
void Run(ID3D12Device *device) {
  ID3D12Fence *current = nullptr;
  const std::function<void()> signal = [&] { current->Signal(1); };
  {
    ID3D12Fence *made = nullptr;
    if (FAILED(
            device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&made))))
      return;
    current = made;
  }
  signal();
}
