// REFUSED(raw): goes where its reference cannot be followed
// reset adopts, though the copy that it makes adds a reference.
#include "traps.h"
template <class T> class Ref {
public:
  Ref() = default;
  explicit Ref(T *p) : m_p(p) {}
  ~Ref() {
    if (m_p)
      m_p->Release();
  }
  Ref &operator=(const Ref &other) {
    if (other.m_p)
      other.m_p->AddRef();
    if (m_p)
      m_p->Release();
    m_p = other.m_p;
    return *this;
  }
  void reset(T *p) { *this = Ref(p); }
  T *operator->() const { return m_p; }

private:
  T *m_p = nullptr;
};

static bool Make(ID3D12Device *device, Ref<ID3D12Fence> &fence) {
  ID3D12Fence *raw = nullptr;
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&raw))))
    return false;
  fence.reset(raw);
  return true;
}

void Run(ID3D12Device *device, ID3D12GraphicsCommandList *list,
         ID3D12CommandQueue *queue) {
  Ref<ID3D12Fence> fence;
  if (Make(device, fence))
    fence->Signal(1);
}
