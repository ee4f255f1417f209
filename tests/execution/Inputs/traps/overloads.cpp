// A ComPtr selects another overload, and the code still compiles.
//
// ENTRY: Build(host.device);
// SUBJECTS: texture fence
// NAIVE: calls differ after the fix

#include "FakeD3D12.h"

static void Trace(IUnknown *object) { Bind(object); }
static void Trace(bool present) { Log(present ? "present" : "absent"); }

template <class T> void Inspect(const T &) { Log("value"); }
template <class T> void Inspect(T *const &object) { Bind(object); }

void Build(ID3D12Device *device) {
  ID3D12Resource *texture = nullptr;
  if (FAILED(device->CreateCommittedResource("texture", IID_PPV_ARGS(&texture))))
    return;
  ID3D12Fence *fence = nullptr;
  if (FAILED(device->CreateFence("fence", IID_PPV_ARGS(&fence))))
    return;
  Trace(texture);
  Inspect(fence);
  fence->Release();
  texture->Release();
}
