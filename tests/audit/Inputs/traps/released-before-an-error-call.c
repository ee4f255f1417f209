// BECOMES: ID3D12Fence_Release(fence); return Fail(context);
// The context cannot lead to the fence, so the release may come first.
#define COBJMACROS
#include "traps.h"
struct Context {
  int failures;
};
int Fail(struct Context *context);
int Check(struct Context *context, ID3D12Device *device) {
  ID3D12Fence *fence = NULL;
  if (FAILED(ID3D12Device_CreateFence(device, 0, 0, &IID_ID3D12Fence,
                                      (void **)&fence)))
    return -1;
  if (FAILED(ID3D12Fence_Signal(fence, 1)))
    return Fail(context);
  ID3D12Fence_Release(fence);
  return 0;
}
