// REFUSED(tex): may still be needed when it is filled
// The project's own interface leaves its output alone on a miss.
#include "traps.h"
struct ICache {
  virtual HRESULT Find(int key, ID3D12Fence **out) = 0;
};
struct Cache : ICache {
  HRESULT Find(int, ID3D12Fence **out) override { return E_FAIL; }
};
static void Go(ID3D12Device *dev, ICache *c) {
  ID3D12Fence *tex = nullptr;
  if (FAILED(dev->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&tex))))
    return;
  if (FAILED(c->Find(1, &tex)))
    Log("default");
  if (tex) {
    tex->Signal(1);
    tex->Release();
  }
}
void Run(ID3D12Device *dev) {
  Cache c;
  Go(dev, &c);
}
