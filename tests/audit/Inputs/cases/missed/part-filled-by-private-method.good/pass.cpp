// Correct: the teardown releases both fields that a private method fills.
#include "pass.h"

void Pass::Build(ID3D12Device *device, ID3DBlob *blob, Primitive *part) {
  device->CreateRootSignature(0, blob->GetBufferPointer(),
                              blob->GetBufferSize(),
                              IID_PPV_ARGS(&part->signature));
  D3D12_COMPUTE_PIPELINE_STATE_DESC desc = {part->signature};
  device->CreateComputePipelineState(&desc, IID_PPV_ARGS(&part->pipeline));
}

void Pass::OnCreate(ID3D12Device *device, ID3DBlob *blob, size_t count) {
  parts.resize(count);
  for (size_t index = 20; index < count; ++index)
    Build(device, blob, &parts[index]);
}

void Pass::OnDestroy() {
  for (Primitive &part : parts) {
    if (part.pipeline)
      part.pipeline->Release();
    if (part.signature)
      part.signature->Release();
  }
}
