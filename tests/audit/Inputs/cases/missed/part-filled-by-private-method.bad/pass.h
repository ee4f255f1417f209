#pragma once
#include <d3d12.h>
#include <vector>

struct Primitive {
  ID3D12RootSignature *signature = nullptr;
  ID3D12PipelineState *pipeline = nullptr;
};

class Pass {
public:
  void OnCreate(ID3D12Device *device, ID3DBlob *blob, size_t count);
  void OnDestroy();

private:
  void Build(ID3D12Device *device, ID3DBlob *blob, Primitive *part);
  std::vector<Primitive> parts;
};
