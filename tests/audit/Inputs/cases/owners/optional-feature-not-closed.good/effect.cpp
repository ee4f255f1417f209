#include "effect.h"

bool IsTemporal();

HRESULT Effect::Open(ID3D12Device *device, const D3D12_HEAP_DESC &desc) {
  if (IsTemporal()) {
    if (FAILED(device->CreateHeap(&desc, IID_PPV_ARGS(&history_))))
      return E_FAIL;
  }
  return S_OK;
}

void Effect::Close() {
  if (history_)
    history_->Release();
  history_ = nullptr;
}
