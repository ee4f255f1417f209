// BUG(vertices)
#include <d3d12.h>

struct Frame {
  ID3D12Resource *vertices;
  int size;
};
struct Backend {
  ID3D12Device *device;
  Frame *frames;
  unsigned index;
};
Backend *Current();

void Draw(int wanted) {
  Backend *backend = Current();
  Frame *frame = &backend->frames[backend->index];
  if (frame->vertices == nullptr || frame->size < wanted) {
    if (frame->vertices)          // NEEDED
      frame->vertices->Release(); // NEEDED
    frame->size = wanted;
    backend->device->CreateReservedResource(nullptr, D3D12_RESOURCE_STATE_COMMON, nullptr,
                                            IID_PPV_ARGS(&frame->vertices));
  }
}

void Shutdown(Frame *frame) {
  if (frame->vertices)
    frame->vertices->Release();
}
