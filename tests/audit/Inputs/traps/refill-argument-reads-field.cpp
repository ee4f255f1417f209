// Another argument reads the old object, which `&fence` would release first.
// BECOMES: IID_PPV_ARGS(fence.GetAddressOf()))); } ~Timeline
#include <d3d12.h>
#define SAFE_RELEASE(p) do { if (p) { (p)->Release(); (p) = nullptr; } } while (0)
void WaitIdle(void);
namespace {
struct Timeline {
  ID3D12Fence *fence = nullptr;
  bool Init(ID3D12Device *d) { return SUCCEEDED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))); }
  UINT64 Completed() const { return fence->GetCompletedValue(); }
  bool MakeShared(ID3D12Device *d) { return SUCCEEDED(d->CreateFence(Completed(), D3D12_FENCE_FLAG_SHARED, IID_PPV_ARGS(&fence))); }
  ~Timeline() { SAFE_RELEASE(fence); }
};
} // namespace
void Run(ID3D12Device *d) {
  Timeline t;
  if (t.Init(d))
    t.MakeShared(d);
}
