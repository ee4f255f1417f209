// Correct: every element of the array starts null, and not only the first.
#define COBJMACROS
#include <d3d12.h>
#include <stdlib.h>
typedef struct {
  ID3D12Fence *fence;
} Frame;
static void Destroy(Frame *frames) {
  for (int i = 0; i < 3; ++i)
    if (frames[i].fence)
      ID3D12Fence_Release(frames[i].fence);
  free(frames);
}
static int Fill(Frame *frames, ID3D12Device *device) {
  for (int i = 0; i < 3; ++i)
    if (FAILED(ID3D12Device_CreateFence(device, 0, 0, &IID_ID3D12Fence,
                                        (void **)&frames[i].fence)))
      return -1;
  return 0;
}
void Run(ID3D12Device *device) {
  Frame *frames = calloc(3, sizeof *frames);
  if (!frames)
    return;
  Fill(frames, device);
  Destroy(frames);
}
