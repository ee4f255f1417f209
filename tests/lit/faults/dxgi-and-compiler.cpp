// Adapter loops, shader compilation and Direct3D 11, which follow the same convention.
// RUN: %warnings %s %tidy %faults -- %mingw
// RUN: %warnings %s %plugin %faults -- %mingw

#include "api.h"
#include <d3d11.h>

void adapterLoop(IDXGIFactory1 *factory) {
  IDXGIAdapter1 *adapter;
  for (UINT i = 0; factory->EnumAdapters1(i, &adapter) != DXGI_ERROR_NOT_FOUND; ++i) {
    if (flip())
      continue; // expect: early-return-leak 'adapter'
    adapter->Release();
  }
}

IDXGIAdapter1 *carefulAdapterLoop(IDXGIFactory1 *factory) {
  IDXGIAdapter1 *best = nullptr, *adapter;
  for (UINT i = 0; factory->EnumAdapters1(i, &adapter) != DXGI_ERROR_NOT_FOUND; ++i) {
    if (flip()) {
      SAFE_RELEASE(best);
      best = adapter;
    } else {
      adapter->Release();
    }
  }
  return best;
}

void nullOnSuccess(IDXGISwapChain *chain) {
  BOOL full;
  IDXGIOutput *output = nullptr;
  chain->GetFullscreenState(&full, &output); // expect: missing-release 'output'
}

void reflectionIsNotCom(ID3DBlob *code) {
  ID3D11ShaderReflection *shader;
  check(D3DReflect(code->GetBufferPointer(), 4, IID_ID3D11ShaderReflection, (void **)&shader));
  ID3D11ShaderReflectionConstantBuffer *constants = shader->GetConstantBufferByIndex(0);
  constants->GetVariableByIndex(0);
  shader->Release();
}

void voidGetters(ID3D11DeviceContext *context) {
  ID3D11RasterizerState *kept, *forgotten;
  context->RSGetState(&kept);
  context->RSGetState(&forgotten); // expect: missing-release 'forgotten'
  context->RSSetState(kept);
  SAFE_RELEASE(kept);
}

void countedArray(ID3D11DeviceContext *context) {
  ID3D11RenderTargetView *views[4];
  context->OMGetRenderTargets(4, views, nullptr);
  context->OMSetRenderTargets(4, views, nullptr);
  for (UINT i = 0; i < 4; ++i)
    SAFE_RELEASE(views[i]);
}
