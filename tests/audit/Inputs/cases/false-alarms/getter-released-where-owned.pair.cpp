// The target is the getter's borrowed texture or a back buffer with a reference, and neither is released.
#include <windows.h>
#include <d3d12.h>
#include <dxgi1_6.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

class View {
public:
  ID3D12Resource *Offscreen() const { return offscreen_.Get(); }
  UINT64 Width(IDXGISwapChain *swapChain) const {
    ID3D12Resource *target = nullptr;
    if (swapChain)
      swapChain->GetBuffer(0, IID_PPV_ARGS(&target)); // BUG(target)
    else
      target = Offscreen();
    if (!target)
      return 0;
    const UINT64 width = target->GetDesc().Width;
    if (target != Offscreen()) // NEEDED
      target->Release(); // NEEDED
    return width;
  }
  bool MakeOffscreen(ID3D12Device *device, const D3D12_HEAP_PROPERTIES &heap, const D3D12_RESOURCE_DESC &desc) {
    return SUCCEEDED(device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc, D3D12_RESOURCE_STATE_COMMON, nullptr,
                                                     IID_PPV_ARGS(&offscreen_)));
  }

private:
  ComPtr<ID3D12Resource> offscreen_;
};
