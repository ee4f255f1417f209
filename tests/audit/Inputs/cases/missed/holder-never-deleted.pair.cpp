// The renderer makes a wrapper with new and never deletes it, so the wrapper's destructor never releases its heap.
#include <windows.h>
#include <d3d12.h>

struct ViewHeap {
  ViewHeap(ID3D12Device *device, UINT count) {
    const D3D12_DESCRIPTOR_HEAP_DESC desc = {D3D12_DESCRIPTOR_HEAP_TYPE_RTV, count};
    device->CreateDescriptorHeap(&desc, IID_PPV_ARGS(&heap));
  }
  ViewHeap(const ViewHeap &) = delete;
  ~ViewHeap() {
    if (heap)
      heap->Release();
  }
  ID3D12DescriptorHeap *heap = nullptr;
};

class Renderer {
public:
  explicit Renderer(ID3D12Device *device) {
    windowViews_ = new ViewHeap(device, 3);
    offscreenViews_ = new ViewHeap(device, 16); // BUG(offscreenViews_)
  }
  Renderer(const Renderer &) = delete;
  ~Renderer() {
    delete windowViews_;
    delete offscreenViews_; // NEEDED
  }

private:
  ViewHeap *windowViews_, *offscreenViews_;
};
