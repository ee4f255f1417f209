// BUG(staging)
#include "gpu.h"

struct Copier {
  virtual void Copy(ID3D12GraphicsCommandList *list, ID3D12Resource *from) = 0;
};
struct RealCopier : Copier {
  ID3D12Resource *target;
  void Copy(ID3D12GraphicsCommandList *list, ID3D12Resource *from) override {
    list->CopyResource(target, from);
  }
};
struct NullCopier : Copier {
  void Copy(ID3D12GraphicsCommandList *, ID3D12Resource *) override {}
};

struct Loader : Gpu {
  void Load(ID3D12Device *device, Copier &copier) {
    ComPtr<ID3D12Resource> staging;
    MakeBuffer(device, staging);
    copier.Copy(list.Get(), staging.Get());
    Show();
    Drain(); // NEEDED
  }
};
