#include "Pass.h"

void Pass::Create(ID3D12Device *device) {
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&m_fence));
  device->CreateComputePipelineState(nullptr, IID_PPV_ARGS(&m_pipeline));
}

void Pass::Destroy() {
  if (m_fence)
    m_fence->Release();
  m_fence = nullptr;
}
