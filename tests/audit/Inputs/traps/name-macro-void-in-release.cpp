// BECOMES: Microsoft::WRL::ComPtr<ID3D12Fence> fence;
// BECOMES: NAME_OBJECT(fence.Get(), "frame");
// FLAGS: -DSHIPPING
// It is also built with -USHIPPING.
#include "traps.h"
static void NameObject(ID3D12Object *o, const char *name) {
  o->SetName(nullptr);
}
#ifdef SHIPPING
#define NAME_OBJECT(o, name) ((void)(o))
#else
#define NAME_OBJECT(o, name) NameObject(o, name)
#endif
void Run(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    return;
  NAME_OBJECT(fence, "frame");
  fence->Release();
}
