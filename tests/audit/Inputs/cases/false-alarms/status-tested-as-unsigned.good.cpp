// A failure is a failure in either signedness, and by its top bit alone.
#include <cstdint>
#include <d3d11.h>
#include <wrl/client.h>

#define MAKE(flags, out)                                                       \
  D3D11CreateDevice(nullptr, D3D_DRIVER_TYPE_HARDWARE, nullptr, flags,         \
                    nullptr, 0, D3D11_SDK_VERSION, out, nullptr, nullptr)

#define WITH_FALLBACK(Name, Status, test)                                      \
  struct Name {                                                                \
    Microsoft::WRL::ComPtr<ID3D11Device> device;                               \
    void Init(UINT flags) {                                                    \
      const Status hr = MAKE(flags, device.GetAddressOf());                    \
      if (test)                                                                \
        MAKE(0, device.GetAddressOf());                                        \
    }                                                                          \
  };

WITH_FALLBACK(ByCast, HRESULT, (uint32_t)hr == 0x887a002d)
WITH_FALLBACK(ByLiteral, HRESULT, hr == 0x887a002d)
WITH_FALLBACK(ByMask, HRESULT, hr & 0x80000000)
WITH_FALLBACK(ByShift, HRESULT, IS_ERROR(hr))
WITH_FALLBACK(ByWord, DWORD, FAILED(hr))

// A test that is not understood may still be the one for failure.
void BySeverity() {
  ID3D11Device *device = nullptr;
  if (HRESULT_SEVERITY(MAKE(0, &device)) == SEVERITY_ERROR)
    return;
  device->Release();
}

void ByUnsignedSuccess() {
  ID3D11Device *device = nullptr;
  const UINT status = MAKE(0, &device);
  if (status != S_OK)
    return;
  device->Release();
}
