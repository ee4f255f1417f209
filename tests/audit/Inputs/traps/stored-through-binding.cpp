// BECOMES: pso = fresh.Detach();
// The structured binding is the map's element.
#include "traps.h"
#include <map>
static std::map<int, ID3D12Fence *> g{{1, nullptr}};
static void Reload(ID3D12Device *d) {
  for (auto &[name, pso] : g) {
    ID3D12Fence *fresh = nullptr;
    if (FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fresh))))
      continue;
    if (pso)
      pso->Release();
    pso = fresh;
  }
}
void Run(ID3D12Device *d) {
  Reload(d);
  for (auto &[name, pso] : g)
    if (pso) {
      pso->Signal(1);
      pso->Release();
    }
}
