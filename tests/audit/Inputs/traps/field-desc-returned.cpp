// REFUSED(rs): would be released here, but a call that it went to may still
// BECOMES: Microsoft::WRL::ComPtr<ID3D12PipelineState> p;
// BECOMES: p.Reset();
#include "traps.h"
struct Layout {
  ID3D12RootSignature *rs = nullptr;
  bool Init(ID3D12Device *device) {
    return SUCCEEDED(device->CreateRootSignature(0, "", 0, IID_PPV_ARGS(&rs)));
  }
};
static void Use(D3D12_COMPUTE_PIPELINE_STATE_DESC &d, ID3D12RootSignature *rs) {
  d.pRootSignature = rs;
}
void Run(ID3D12Device *device) {
  D3D12_COMPUTE_PIPELINE_STATE_DESC d = {};
  {
    Layout l;
    if (!l.Init(device))
      return;
    Use(d, l.rs);
  }
  ID3D12PipelineState *p = nullptr;
  if (SUCCEEDED(device->CreateComputePipelineState(&d, IID_PPV_ARGS(&p))))
    p->Release();
}
