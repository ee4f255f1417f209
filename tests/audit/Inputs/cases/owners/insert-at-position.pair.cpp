// BUG(sorted)
#include "gpu.h"

class Buffers {
  std::vector<ID3D12Resource *> sorted;

public:
  ~Buffers() {
    for (ID3D12Resource *each : sorted) each->Release(); // NEEDED
  }
  void Add(ID3D12Device *device) {
    ComPtr<ID3D12Resource> made;
    MakeBuffer(device, made);
    sorted.insert(sorted.begin(), made.Detach());
  }
};
