// An exported getter in COM's form hands out the device without the reference that its callers release.
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

static ComPtr<ID3D12Device> g_device;

extern "C" __declspec(dllexport) HRESULT EngineStart() {
  return D3D12CreateDevice(nullptr, D3D_FEATURE_LEVEL_11_0, IID_PPV_ARGS(&g_device));
}

extern "C" __declspec(dllexport) void EngineStop() { g_device.Reset(); }

// As with ID3D12DeviceChild::GetDevice, the caller releases the result.
extern "C" __declspec(dllexport) HRESULT EngineGetDevice(REFIID iid, void **device) {
  *device = nullptr;
  if (!g_device || iid != __uuidof(ID3D12Device))
    return E_NOINTERFACE;
  g_device->AddRef(); // NEEDED
  *device = g_device.Get(); // BUG(g_device)
  return S_OK;
}
