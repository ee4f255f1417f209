#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>

bool Signal(ID3D12Device *device, UINT64 value) {
  Microsoft::WRL::ComPtr<ID3D12Fence> fence;
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    return false;
  return SUCCEEDED(fence->Signal(value));
}
