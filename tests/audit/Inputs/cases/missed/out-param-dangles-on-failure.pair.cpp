// The helper releases its output on failure without clearing it, and the caller's ComPtr releases it again.
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

HRESULT CreateNamedFence(ID3D12Device *device, const wchar_t *name, ID3D12Fence **fence) {
  HRESULT hr = device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(fence));
  if (FAILED(hr))
    return hr;
  hr = (*fence)->SetName(name);
  if (FAILED(hr)) {
    (*fence)->Release(); // BUG(fence)
    *fence = nullptr; // NEEDED
  }
  return hr;
}

bool CanSynchronize(ID3D12Device *device) {
  ComPtr<ID3D12Fence> fence;
  return SUCCEEDED(CreateNamedFence(device, L"probe", &fence));
}
