#include "recorder.h"

HRESULT Recorder::Open(ID3D12Device *device) {
  HRESULT hr = device->CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_BUNDLE, IID_PPV_ARGS(&alloc_));
  if (FAILED(hr))
    return hr;
  hr = device->CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_BUNDLE, alloc_, nullptr, IID_PPV_ARGS(&bundle_));
  if (FAILED(hr))
    alloc_->Release(); // BUG(alloc_)
  return hr;
}

Recorder::~Recorder() {
  if (bundle_)
    bundle_->Release();
  if (alloc_)
    alloc_->Release();
}
