// REFUSED(r): leaks and is lent out
// An address outlives the local owner, whose member has the buffer.
#include "traps.h"
static const D3D12_HEAP_PROPERTIES kHeap = {D3D12_HEAP_TYPE_UPLOAD};
static const D3D12_RESOURCE_DESC kDesc = {};
namespace {
struct Buffer {
  ID3D12Resource *r = nullptr;
  UINT64 va = 0;
  void Init(ID3D12Device *device) {
    device->CreateCommittedResource(&kHeap, D3D12_HEAP_FLAG_NONE, &kDesc,
                                    D3D12_RESOURCE_STATE_COMMON, nullptr,
                                    IID_PPV_ARGS(&r));
    va = r->GetGPUVirtualAddress();
  }
};
struct Mesh {
  Buffer vertices;
};
} // namespace
D3D12_VERTEX_BUFFER_VIEW g_view;
void Setup(ID3D12Device *device) {
  Mesh m;
  m.vertices.Init(device);
  g_view.BufferLocation = m.vertices.va;
}
