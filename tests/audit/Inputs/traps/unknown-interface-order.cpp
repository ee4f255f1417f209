// BECOMES: m_user.Reset();
// An IUnknown may be anyone's object, so its release keeps its turn.
#include "traps.h"
struct Plugin : IUnknown {
  ULONG n = 1;
  HRESULT QueryInterface(REFIID, void **) override { return E_NOINTERFACE; }
  ULONG AddRef() override { return ++n; }
  ULONG Release() override {
    if (--n)
      return n;
    Log("plugin gone");
    return 0;
  }
};
static HRESULT CreatePlugin(IUnknown **out) {
  *out = new Plugin;
  return S_OK;
}
class Host {
  IUnknown *m_user = nullptr;
  ID3D12Fence *m_f = nullptr;

public:
  void Init(ID3D12Device *dev, IUnknown *u) {
    m_user = u;
    m_user->AddRef();
    dev->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&m_f));
  }
  ~Host() {
    if (m_user)
      m_user->Release();
    if (m_f)
      m_f->Release();
  }
};
void Run(ID3D12Device *dev) {
  Host h;
  IUnknown *p = new Plugin;
  h.Init(dev, p);
  p->Release();
}
