// The application's own teardown does not answer for the backend's globals.
#include <d3d12.h>

void BackendInit(ID3D12Device *given);
void BackendInvalidate();
bool BackendCreate();
bool Pump(void (*resize)());

static ID3D12Device *gpu;
static ID3D12Fence *target;

void DropTarget() {
  if (target)
    target->Release();
  target = nullptr;
}

void MakeTarget() {
  gpu->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&target));
}

bool MakeDevice() {
  return SUCCEEDED(
      D3D12CreateDevice(nullptr, D3D_FEATURE_LEVEL_11_0, IID_PPV_ARGS(&gpu)));
}

void DropDevice() {
  DropTarget();
  if (gpu)
    gpu->Release();
  gpu = nullptr;
}

void OnResize() {
  if (!gpu)
    return;
  BackendInvalidate();
  DropTarget();
  MakeTarget();
  BackendCreate();
}

int main() {
  if (!MakeDevice())
    return 1;
  BackendInit(gpu);
  while (Pump(OnResize)) {
  }
  BackendInvalidate();
  DropDevice();
}
