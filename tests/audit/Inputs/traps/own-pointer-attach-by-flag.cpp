// REFUSED(raw): goes where its reference cannot be followed
// Attach adopts, though it reaches an AddRef that a flag turns off.
#include "traps.h"
#include <utility>
template <class T> class RefPtr {
public:
  RefPtr() = default;
  RefPtr(T *p, bool addRef = true) : m_p(p) {
    if (m_p && addRef)
      m_p->AddRef();
  }
  RefPtr(const RefPtr &) = delete;
  ~RefPtr() {
    if (m_p)
      m_p->Release();
  }
  void Swap(RefPtr &other) { std::swap(m_p, other.m_p); }
  void Attach(T *p) { RefPtr(p, false).Swap(*this); }
  T *operator->() const { return m_p; }

private:
  T *m_p = nullptr;
};

static bool Make(ID3D12Device *device, RefPtr<ID3D12Fence> &fence) {
  ID3D12Fence *raw = nullptr;
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&raw))))
    return false;
  fence.Attach(raw);
  return true;
}

void Run(ID3D12Device *device, ID3D12GraphicsCommandList *list,
         ID3D12CommandQueue *queue) {
  RefPtr<ID3D12Fence> fence;
  if (Make(device, fence))
    fence->Signal(1);
}
