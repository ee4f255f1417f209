// Take() gives the reference up and Raw() lends it, while Ref() is not known to
// do either. BUG(taken)
#include <d3d12.h>

void Retain(IUnknown *);

template <class T> class Com {
public:
  ~Com() {
    if (p)
      p->Release();
  }
  T *operator->() const { return p; }
  T **Slot() { return &p; }
  T *Raw() const { return p; }
  T *Take() {
    T *old = p;
    p = nullptr;
    return old;
  }
  T *Ref() const {
    Retain(p);
    return p;
  }

private:
  T *p = nullptr;
};

void Tick(ID3D12Device *device) {
  Com<ID3D12Fence> fence;
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE,
                                 IID_PPV_ARGS(fence.Slot()))))
    return;
  fence.Raw()->Signal(1);
  ID3D12Fence *taken = fence.Take();
  taken->Signal(2);
  taken->Release(); // NEEDED
}

void Tock(const Com<ID3D12Fence> &fence) {
  ID3D12Fence *shared = fence.Ref(); // FINE(shared)
  shared->Release();
}
