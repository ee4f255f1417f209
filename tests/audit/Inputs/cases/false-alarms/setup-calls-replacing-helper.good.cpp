// That a helper replaces its own object does not mean that the setup which calls it runs twice.
#include <d3d12.h>
class Pass {
  ID3D12RootSignature *signature = nullptr;
  ID3D12PipelineState *pipeline = nullptr;

public:
  void OnCreate(ID3D12Device *device, const void *blob, SIZE_T size) {
    device->CreateRootSignature(0, blob, size, IID_PPV_ARGS(&signature));
    UpdatePipeline(device);
  }
  void UpdatePipeline(ID3D12Device *device) {
    if (pipeline) {
      pipeline->Release();
      pipeline = nullptr;
    }
    D3D12_COMPUTE_PIPELINE_STATE_DESC desc = {signature};
    device->CreateComputePipelineState(&desc, IID_PPV_ARGS(&pipeline));
  }
  ~Pass() {
    if (pipeline) pipeline->Release();
    if (signature) signature->Release();
  }
};
