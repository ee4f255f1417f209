// With no exception in flight, `throw;` ends the program, and no destructor runs.
#include <d3d12.h>

inline void ThrowIfFailed(HRESULT hr) {
  if (FAILED(hr))
    throw;
}

void Probe(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  ThrowIfFailed(device->CreateFence(0, {}, IID_PPV_ARGS(&fence)));
  ThrowIfFailed(fence->Signal(1));
  fence->Release();
}
