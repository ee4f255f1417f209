// One ComPtr is used for both shaders, so loading the second frees the code that the description has for the first.
#include <windows.h>
#include <d3d12.h>
#include <d3dx12.h>
#include <d3dcompiler.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

HRESULT MakeSprite(ID3D12Device *device, D3D12_GRAPHICS_PIPELINE_STATE_DESC desc, ComPtr<ID3D12PipelineState> &pipeline) {
  ComPtr<ID3DBlob> code;
  HRESULT hr = D3DReadFileToBlob(L"sprite_vs.cso", &code);
  if (FAILED(hr))
    return hr;
  desc.VS = CD3DX12_SHADER_BYTECODE(code.Get());
  if (FAILED(hr = D3DReadFileToBlob(L"sprite_ps.cso", &code))) // BUG(code) // WRONG
  ComPtr<ID3DBlob> pixelCode; // NEEDED
  if (FAILED(hr = D3DReadFileToBlob(L"sprite_ps.cso", &pixelCode))) // NEEDED
    return hr;
  desc.PS = CD3DX12_SHADER_BYTECODE(code.Get()); // WRONG
  desc.PS = CD3DX12_SHADER_BYTECODE(pixelCode.Get()); // NEEDED
  return device->CreateGraphicsPipelineState(&desc, IID_PPV_ARGS(&pipeline));
}
