// BUG(m_pipeline)
#pragma once
#include <d3d12.h>

class Pass {
  ID3D12Fence *m_fence = nullptr;
  ID3D12PipelineState *m_pipeline = nullptr;

public:
  void Create(ID3D12Device *device);
  void Destroy();
};
