// The setter releases the old object first, which frees it when it is given the one that it already holds.
#include <windows.h>
#include <d3d12.h>

class Material {
public:
  ~Material() { SetPipeline(nullptr); }
  ID3D12PipelineState *Pipeline() const { return pipeline_; }
  void SetPipeline(ID3D12PipelineState *pipeline) {
    if (pipeline) // NEEDED
      pipeline->AddRef(); // NEEDED
    if (pipeline_)
      pipeline_->Release(); // BUG(pipeline_)
    pipeline_ = pipeline;
    if (pipeline_) // WRONG
      pipeline_->AddRef(); // WRONG
  }

private:
  ID3D12PipelineState *pipeline_ = nullptr;
};

void Configure(ID3D12Device *device, const D3D12_COMPUTE_PIPELINE_STATE_DESC &desc, ID3D12PipelineState *preferred) {
  Material material;
  ID3D12PipelineState *fallback = nullptr;
  if (FAILED(device->CreateComputePipelineState(&desc, IID_PPV_ARGS(&fallback))))
    return;
  material.SetPipeline(fallback);
  fallback->Release();
  material.SetPipeline(preferred ? preferred : material.Pipeline());
}
