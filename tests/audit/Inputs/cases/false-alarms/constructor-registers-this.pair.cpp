#include <d3d11.h>
#include <d3d12.h>
#include <dxgi1_4.h>
#include <vector>
#include <windows.h>
struct Resource {
  static std::vector<Resource *> all;
  Resource() { all.push_back(this); }
  virtual void Free() = 0;
  static void FreeAll() {
    for (auto *r : all)
      r->Free();
    all.clear();
  }
};
std::vector<Resource *> Resource::all;
struct Timeline : Resource {
  ID3D12Fence *fence = nullptr; // BUG(fence)
  void Free() override { fence = nullptr; } // WRONG
  void Free() override { // NEEDED
    if (fence) // NEEDED
      fence->Release(); // NEEDED
    fence = nullptr; // NEEDED
  } // NEEDED
};
void Run(ID3D12Device *d) {
  Timeline t;
  d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&t.fence));
  Resource::FreeAll();
}
