// REFUSED(rs): would be released here, but a view or recorded command still
// BECOMES: Microsoft::WRL::ComPtr<ID3D12PipelineState> p;
// BECOMES: p.Reset();
#include "traps.h"
static D3D12_COMPUTE_PIPELINE_STATE_DESC Describe(ID3D12Device *device) {
  D3D12_COMPUTE_PIPELINE_STATE_DESC d = {};
  ID3D12RootSignature *rs = nullptr;
  if (SUCCEEDED(device->CreateRootSignature(0, "", 0, IID_PPV_ARGS(&rs))))
    d.pRootSignature = rs;
  return d;
}
void Run(ID3D12Device *device) {
  auto d = Describe(device);
  ID3D12PipelineState *p = nullptr;
  if (SUCCEEDED(device->CreateComputePipelineState(&d, IID_PPV_ARGS(&p))))
    p->Release();
}
