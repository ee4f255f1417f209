// An allocation holds its resource, and its release is no wait. BUG(allocation)
#include "gpu.h"

namespace D3D12MA {
struct ALLOCATION_DESC;
struct Allocation : IUnknown {
  ID3D12Resource *GetResource() const { return resource; }
  void SetName(LPCWSTR);

private:
  ID3D12Resource *resource;
};
struct Allocator : IUnknown {
  HRESULT CreateResource(const ALLOCATION_DESC *, const D3D12_RESOURCE_DESC *,
                         D3D12_RESOURCE_STATES, const D3D12_CLEAR_VALUE *,
                         Allocation **, REFIID, void **);
};
} // namespace D3D12MA

struct Loader : Gpu {
  void Load(D3D12MA::Allocator *allocator, ID3D12Resource *target) {
    D3D12MA::Allocation *allocation;
    ComPtr<ID3D12Resource> staging;
    Check(allocator->CreateResource(nullptr, nullptr,
                                    D3D12_RESOURCE_STATE_COMMON, nullptr,
                                    &allocation, IID_PPV_ARGS(&staging)));
    allocation->SetName(L"staging");
    Open();
    list->CopyResource(target, allocation->GetResource());
    Show();
    staging.Reset();
    Drain(); // NEEDED
    allocation->Release();
  }
};
