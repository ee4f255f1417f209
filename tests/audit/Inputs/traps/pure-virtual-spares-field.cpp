// BECOMES: *out = f.Detach();
// BECOMES: if (FAILED(c->Compile(dev, m_pso.GetAddressOf())))
// BECOMES: ~Material() = default;
// The project's own interface leaves its output alone when it fails.
#include "traps.h"
struct ICompiler {
  virtual HRESULT Compile(ID3D12Device *dev, ID3D12Fence **out) = 0;
};
struct Compiler : ICompiler {
  HRESULT Compile(ID3D12Device *dev, ID3D12Fence **out) override {
    ID3D12Fence *f = nullptr;
    HRESULT hr = dev->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f));
    if (FAILED(hr))
      return hr;
    *out = f;
    return S_OK;
  }
};
class Material {
  ID3D12Fence *m_pso = nullptr;

public:
  void Reload(ID3D12Device *dev, ICompiler *c) {
    if (FAILED(c->Compile(dev, &m_pso)))
      Log("keeping the old one");
  }
  void Draw() {
    if (m_pso)
      m_pso->Signal(1);
  }
  ~Material() {
    if (m_pso)
      m_pso->Release();
  }
};
void Run(ID3D12Device *dev) {
  Compiler c;
  Material m;
  m.Reload(dev, &c);
  m.Draw();
  m.Reload(dev, &c);
  m.Draw();
}
