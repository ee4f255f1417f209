// REFUSED(rs): goes where its reference cannot be followed
// BECOMES: pso.Reset();
// The description's copy is the one that is released.
#include "traps.h"
void Run(ID3D12Device *d) {
  ID3D12RootSignature *rs = nullptr;
  if (FAILED(d->CreateRootSignature(0, "", 1, IID_PPV_ARGS(&rs))))
    return;
  D3D12_COMPUTE_PIPELINE_STATE_DESC desc = {};
  desc.pRootSignature = rs;
  ID3D12PipelineState *pso = nullptr;
  if (SUCCEEDED(d->CreateComputePipelineState(&desc, IID_PPV_ARGS(&pso))))
    pso->Release();
  desc.pRootSignature->Release();
}
