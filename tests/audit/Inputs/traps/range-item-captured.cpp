// REFUSED(fences): is captured by copy, which would keep the
// The lambda would keep a smart pointer.
#include "traps.h"
#include <functional>
static void Dispatch(const std::function<void()> &job) { job(); }
void Run(ID3D12Device *device) {
  ID3D12Fence *fences[2] = {};
  for (int i = 0; i < 2; ++i)
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fences[i]));
  for (ID3D12Fence *fence : fences)
    Dispatch([fence] {
      if (fence)
        fence->Signal(1);
    });
  for (int i = 0; i < 2; ++i)
    if (fences[i])
      fences[i]->Release();
}
