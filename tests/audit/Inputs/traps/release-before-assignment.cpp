// BECOMES: return; fence = made; }
// BECOMES: Next().fence.Reset(); Next().fence =
// BECOMES: fence.Reset(); TRACE(); fence =
// An assignment stands for the release before it, if both are of one place and
// nothing comes between.
#include "traps.h"
using Microsoft::WRL::ComPtr;
#define TRACE()
HRESULT Make(ID3D12Device *device, ID3D12Fence **out);
struct Slot {
  ~Slot() {
    if (fence)
      fence->Release();
  }
  Slot &Next() { return *(next = next->next); }
  void Grow(ID3D12Device *device) {
    ID3D12Fence *made = nullptr;
    if (FAILED(Make(device, &made)))
      return;
    if (fence)
      fence->Release();
    fence = made;
  }
  void Traced(ID3D12Fence *given) {
    if (fence)
      fence->Release();
    TRACE();
    fence = given;
    given->AddRef();
  }
  void ReleaseAndRotate(ID3D12Fence *given) {
    Next().fence->Release();
    Next().fence = given;
    given->AddRef();
  }
  ID3D12Fence *fence = nullptr;
  Slot *next = this;
};
