// REFUSED(f): is used in a way that depends on its exact type
// REFUSED(m_a): goes where its reference cannot be followed
// BECOMES: Microsoft::WRL::ComPtr<ID3D12Fence> m_b;
#include "traps.h"
template <class Fn> struct Finally {
  Fn fn;
  bool armed = true;
  ~Finally() {
    if (armed)
      fn();
  }
};
template <class Fn> Finally(Fn) -> Finally<Fn>;
class Engine {
public:
  ~Engine() {
    if (m_b)
      m_b->Release();
    if (m_ready)
      m_a->Release();
  }
  bool Init(ID3D12Device *device) {
    ID3D12Fence *f = nullptr;
    if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f))))
      return false;
    m_a = f;
    Finally undo{[f] { f->Release(); }};
    if (FAILED(
            device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&m_b))))
      return false;
    undo.armed = false;
    m_ready = true;
    return true;
  }

private:
  ID3D12Fence *m_a = nullptr;
  ID3D12Fence *m_b = nullptr;
  bool m_ready = false;
};
void Run(ID3D12Device *device) {
  Engine s;
  s.Init(device);
  Log("x");
}
