// Fault: only the base's destructor waits, after the derived class's field is
// gone.
#include <d3d12.h>
#include <stdlib.h>
#include <windows.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;
inline void Must(HRESULT hr) {
  if (FAILED(hr))
    abort();
}
extern const D3D12_HEAP_PROPERTIES kHeap;
extern const D3D12_RESOURCE_DESC kDesc;

struct Base {
  ID3D12CommandQueue *q;
  ID3D12Fence *f;
  UINT64 v = 0;
  void Idle() {
    q->Signal(f, ++v);
    f->SetEventOnCompletion(v, nullptr);
  }
  virtual ~Base() { Idle(); }
};
struct Cube : Base {
  ComPtr<ID3D12Resource> mesh;
  ~Cube() { Idle(); } // NEEDED
};
void Play(ID3D12Device *d, ID3D12CommandQueue *q, ID3D12Fence *f,
          ID3D12GraphicsCommandList *l, ID3D12Resource *dst) {
  Cube c;
  c.q = q;
  c.f = f;
  Must(d->CreateCommittedResource(&kHeap, D3D12_HEAP_FLAG_NONE, &kDesc,
                                  D3D12_RESOURCE_STATE_COMMON, nullptr,
                                  IID_PPV_ARGS(&c.mesh)));
  l->CopyResource(dst, c.mesh.Get());
  {
    Must(l->Close());
    ID3D12CommandList *one = l;
    q->ExecuteCommandLists(1, &one);
  }
} // BUG(mesh)
