#include "gpu.h"

struct BuildJob {
  D3D12_GPU_VIRTUAL_ADDRESS scratch;
};
void VendorBuild(ID3D12GraphicsCommandList *list, const BuildJob *job);

struct Builder : Gpu {
  void Build(ID3D12Device *device) {
    ComPtr<ID3D12Resource> scratch; // BUG(scratch)
    MakeBuffer(device, scratch);
    Open();
    const BuildJob job = {scratch->GetGPUVirtualAddress()};
    VendorBuild(list.Get(), &job);
    Show();
    Drain(); // NEEDED
  }
};
