#include "denoiser.h"

inline HRESULT CreateSurface(ID3D12Device *device, DXGI_FORMAT format, UINT width, UINT height, ID3D12Resource **out) {
  const CD3DX12_HEAP_PROPERTIES heap(D3D12_HEAP_TYPE_DEFAULT);
  auto desc = CD3DX12_RESOURCE_DESC::Tex2D(format, width, height, 1, 1);
  desc.Flags = D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET;
  return device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc, D3D12_RESOURCE_STATE_COMMON, nullptr,
                                         IID_PPV_ARGS(out));
}

namespace {
class TemporalDenoiser final : public IDenoiser {
public:
  bool Configure(ID3D12Device *device, UINT width, UINT height) override {
    return SUCCEEDED(CreateSurface(device, DXGI_FORMAT_R16G16_FLOAT, width, height, moments.ReleaseAndGetAddressOf()));
  }
  void Dispose() override { delete this; }

private:
  ComPtr<ID3D12Resource> moments;
};
} // namespace

IDenoiser *CreateTemporalDenoiser() { return new TemporalDenoiser; }
