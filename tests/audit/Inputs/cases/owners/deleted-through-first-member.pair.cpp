// In C's manner, the first member stands for the whole. One exit does not delete
// the processor.
#include "gpu.h"

struct Codec {
  int width;
};
struct Processor {
  Codec base;
  ComPtr<ID3D12Fence> fence;
};

static void Destroy(Codec *codec) { delete reinterpret_cast<Processor *>(codec); }

Codec *Create(ID3D12Device *device) {
  Processor *made = new Processor; // BUG(made)
  Check(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&made->fence)));
  if (SUCCEEDED(made->fence->Signal(1)))
    return &made->base;
  Destroy(&made->base); // NEEDED
  return nullptr;
}
