// Bind adds a reference to the pipeline each time, and the destructor releases only the first.
#include <windows.h>
#include <d3d12.h>

class Kernel {
public:
  Kernel(ID3D12Device *device, const D3D12_COMPUTE_PIPELINE_STATE_DESC &desc) {
    device->CreateComputePipelineState(&desc, IID_PPV_ARGS(&pipeline_));
  }
  Kernel(const Kernel &) = delete;
  ~Kernel() {
    if (pipeline_)
      pipeline_->Release();
  }
  void Bind(ID3D12GraphicsCommandList *list) {
    if (!pipeline_)
      return;
    pipeline_->AddRef(); // BUG(pipeline_) // WRONG
    list->SetPipelineState(pipeline_);
  }

private:
  ID3D12PipelineState *pipeline_ = nullptr;
};
