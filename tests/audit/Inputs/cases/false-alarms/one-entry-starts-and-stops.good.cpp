#include "gpu.h"

static ID3D12Fence *fence;
static ComPtr<ID3D12Fence> other;

static void Start(ID3D12Device *device) {
  Check(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
  Check(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&other)));
}

static void Stop() {
  other.Reset();
  fence->Release();
  fence = nullptr;
}

void OnEvent(int event, ID3D12Device *device) {
  if (event == 0)
    Start(device);
  else
    Stop();
}
