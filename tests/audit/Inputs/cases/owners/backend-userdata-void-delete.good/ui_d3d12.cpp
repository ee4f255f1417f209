#include "ui.h"

struct RendererData {
  ComPtr<ID3D12Device> device;
  ComPtr<ID3D12DescriptorHeap> fontHeap;
};

bool UiRenderer_Init(UiContext &ui, ID3D12Device *device) {
  RendererData *data = new RendererData();
  ui.rendererData = data;
  data->device = device;
  const D3D12_DESCRIPTOR_HEAP_DESC desc = {D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV, 1, D3D12_DESCRIPTOR_HEAP_FLAG_SHADER_VISIBLE};
  return SUCCEEDED(device->CreateDescriptorHeap(&desc, IID_PPV_ARGS(&data->fontHeap)));
}

void UiRenderer_Shutdown(UiContext &ui) {
  delete static_cast<RendererData *>(ui.rendererData);
  ui.rendererData = nullptr;
}
