// Correct: only the slots whose bit is set are released.
#include <d3d12.h>
#include <windows.h>

class Table {
  ID3D12Fence *slot[32] = {};
  unsigned long used = 0;

public:
  Table() = default;
  Table(const Table &) = delete;
  void Add(ID3D12Device *d) {
    unsigned long i;
    if (_BitScanForward(&i, ~used) &&
        SUCCEEDED(
            d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&slot[i]))))
      used |= 1ul << i;
  }
  ~Table() {
    for (unsigned long i; _BitScanForward(&i, used); used &= used - 1)
      slot[i]->Release();
  }
};
