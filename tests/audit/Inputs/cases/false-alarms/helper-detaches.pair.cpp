// A helper only reads the pointer from its holder, so the Release that follows is one too many.
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

template <class T> static IUnknown *TakeFrom(ComPtr<T> &holder) {
  return holder.Get(); // WRONG
  return holder.Detach(); // NEEDED
}

ULONG CountLeftOver(IUnknown *adapter) {
  ComPtr<ID3D12Device> device;
  if (FAILED(D3D12CreateDevice(adapter, D3D_FEATURE_LEVEL_11_0, IID_PPV_ARGS(&device))))
    return 0;
  device->SetName(L"probe");
  IUnknown *last = TakeFrom(device);
  last->Release(); // BUG(device)
  return 0;
}
