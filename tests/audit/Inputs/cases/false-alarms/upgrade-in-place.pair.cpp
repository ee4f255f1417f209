// A visible helper trades the pointer in a void ** for a newer interface, and the caller never releases it.
#include <windows.h>
#include <d3d12.h>

static HRESULT UpgradeInPlace(REFIID newer, void **object) {
  IUnknown *old = static_cast<IUnknown *>(*object);
  void *upgraded = nullptr;
  const HRESULT hr = old->QueryInterface(newer, &upgraded);
  if (SUCCEEDED(hr)) {
    old->Release();
    *object = upgraded;
  }
  return hr;
}

bool SupportsRaytracingInterface(IUnknown *adapter) {
  ID3D12Device *device = nullptr;
  if (FAILED(D3D12CreateDevice(adapter, D3D_FEATURE_LEVEL_12_0, IID_PPV_ARGS(&device)))) // BUG(device)
    return false;
  const bool upgraded = SUCCEEDED(UpgradeInPlace(__uuidof(ID3D12Device5), reinterpret_cast<void **>(&device)));
  device->Release(); // NEEDED
  return upgraded;
}
