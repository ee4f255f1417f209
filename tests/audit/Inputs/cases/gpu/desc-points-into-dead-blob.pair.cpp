// The helper returns a pointer into a blob that dies with the helper, and the pipeline is made from it.
#include <windows.h>
#include <d3d12.h>
#include <d3dcompiler.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

static D3D12_SHADER_BYTECODE LoadShader(const wchar_t *path) { // WRONG
  ComPtr<ID3DBlob> blob; // WRONG
static D3D12_SHADER_BYTECODE LoadShader(const wchar_t *path, ComPtr<ID3DBlob> &blob) { // NEEDED
  if (FAILED(D3DReadFileToBlob(path, &blob)))
    return {};
  D3D12_SHADER_BYTECODE code;
  code.pShaderBytecode = blob->GetBufferPointer();
  code.BytecodeLength = blob->GetBufferSize();
  return code; // BUG(blob)
}

ComPtr<ID3D12PipelineState> MakeBlur(ID3D12Device *device, ID3D12RootSignature *layout) {
  D3D12_COMPUTE_PIPELINE_STATE_DESC desc = {};
  desc.pRootSignature = layout;
  desc.CS = LoadShader(L"blur.cso"); // WRONG
  ComPtr<ID3DBlob> keep; // NEEDED
  desc.CS = LoadShader(L"blur.cso", keep); // NEEDED
  ComPtr<ID3D12PipelineState> pipeline;
  device->CreateComputePipelineState(&desc, IID_PPV_ARGS(&pipeline));
  return pipeline;
}
