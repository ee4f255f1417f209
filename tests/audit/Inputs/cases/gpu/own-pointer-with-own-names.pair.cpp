// The bodies say what the methods of a project's smart pointer do. BUG(staging)
#include "gpu.h"
#include <utility>

template <class T> class Ref {
public:
  ~Ref() { Drop(); }
  T *operator->() const { return p; }
  T *Raw() const { return p; }
  T **Slot() {
    Drop();
    return &p;
  }
  void Drop() {
    if (T *old = std::exchange(p, nullptr))
      old->Release();
  }

private:
  T *p = nullptr;
};

struct Loader : Gpu {
  void Load(ID3D12Device *device, ID3D12Resource *target) {
    Ref<ID3D12Resource> staging;
    Check(device->CreateReservedResource(nullptr, D3D12_RESOURCE_STATE_COMMON,
                                         nullptr, IID_PPV_ARGS(staging.Slot())));
    Open();
    list->CopyResource(target, staging.Raw());
    Show();
    Drain(); // NEEDED
    staging.Drop();
    Drain();
  }
};
