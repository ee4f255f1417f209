// REFUSED(allocation): would be released here, but a call that it went to
// REFUSED(m_vertices): leaks and is lent out
// BECOMES: m_allocator.Reset();
// An allocation keeps its resource valid, and needs its allocator.
#include "traps.h"
namespace D3D12MA {
struct Allocation : IUnknown {
  ID3D12Resource *GetResource() const { return m_Resource; }
  ID3D12Resource *m_Resource;
};
struct Allocator : IUnknown {
  HRESULT CreateResource(const void *desc, Allocation **, REFIID,
                         void **resource);
};
HRESULT CreateAllocator(const void *desc, Allocator **);
} // namespace D3D12MA

ID3D12Resource *Make(D3D12MA::Allocator *allocator) {
  D3D12MA::Allocation *allocation = nullptr;
  if (FAILED(allocator->CreateResource(nullptr, &allocation, IID{}, nullptr)))
    return nullptr;
  return allocation->GetResource();
}

HRESULT Fill(D3D12MA::Allocator *allocator, ID3D12Resource **out) {
  D3D12MA::Allocation *allocation = nullptr;
  HRESULT hr =
      allocator->CreateResource(nullptr, &allocation, IID_PPV_ARGS(out));
  return hr;
}

class Scene {
public:
  Scene() {
    D3D12MA::CreateAllocator(nullptr, &m_allocator);
    m_allocator->CreateResource(nullptr, &m_vertices, IID{}, nullptr);
  }
  ~Scene() { m_allocator->Release(); }

private:
  D3D12MA::Allocator *m_allocator = nullptr;
  D3D12MA::Allocation *m_vertices = nullptr;
};
void Show() { Scene scene; }
