// REFUSED(rs): would be released here, but a view or recorded command still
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
  if (d.pRootSignature)
    d.pRootSignature->Release();
}
