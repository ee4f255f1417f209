// The file's own rewrite mends the leak that a run finds, so no release may be added to it.
// BECOMES: ComPtr<ID3D12PipelineState> pso;
// BECOMES: &d) { device->CreateComputePipelineState(&d, IID_PPV_ARGS(&pso)); } ~Pass() = default;
#include <d3d12.h>
class Pass {
public:
  bool Init(ID3D12Device *device, const D3D12_COMPUTE_PIPELINE_STATE_DESC &d) {
    return SUCCEEDED(device->CreateComputePipelineState(&d, IID_PPV_ARGS(&pso)));
  }
  void Reload(ID3D12Device *device, const D3D12_COMPUTE_PIPELINE_STATE_DESC &d) {
    device->CreateComputePipelineState(&d, IID_PPV_ARGS(&pso));
  }
  ~Pass() { if (pso) pso->Release(); }
  Pass() = default;
  Pass(const Pass &) = delete;
private:
  ID3D12PipelineState *pso = nullptr;
};
