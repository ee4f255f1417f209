// The hook replaces the interface in its in-out parameter, and the caller forgets the result.
#include <windows.h>
#include <d3d12.h>
#include <dxgi1_6.h>

// In and out: on success *object is released and replaced by a proxy; on failure it is left as it was.
extern "C" HRESULT InterposerUpgrade(REFIID iid, void **object);

UINT CountAdapters() {
  IDXGIFactory4 *factory = nullptr;
  if (FAILED(CreateDXGIFactory2(0, IID_PPV_ARGS(&factory)))) // BUG(factory)
    return 0;
  InterposerUpgrade(__uuidof(IDXGIFactory4), reinterpret_cast<void **>(&factory));
  UINT count = 0;
  for (IDXGIAdapter1 *adapter; SUCCEEDED(factory->EnumAdapters1(count, &adapter)); ++count)
    adapter->Release();
  factory->Release(); // NEEDED
  return count;
}
