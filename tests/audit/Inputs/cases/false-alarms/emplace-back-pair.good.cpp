// Correct: the destructor releases the second half of each pair.
#include <d3d12.h>
#include <vector>
#include <windows.h>

class Retired {
  std::vector<std::pair<UINT64, ID3D12Fence *>> items;

public:
  Retired() = default;
  Retired(const Retired &) = delete;
  void Add(ID3D12Device *d, UINT64 frame) {
    ID3D12Fence *f;
    if (FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f))))
      return;
    items.emplace_back(frame, f);
  }
  ~Retired() {
    for (auto &e : items)
      e.second->Release();
  }
};
