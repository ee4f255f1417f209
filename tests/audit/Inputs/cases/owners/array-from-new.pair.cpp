// BUG(frames)
#include "gpu.h"

struct Frame {
  ComPtr<ID3D12Resource> constants;
};

class Ring {
  Frame *frames;

public:
  Ring(ID3D12Device *device, UINT count) : frames(new Frame[count]) {
    for (UINT i = 0; i < count; ++i)
      MakeBuffer(device, frames[i].constants);
  }
  ~Ring() {
    delete[] frames; // NEEDED
  }
};
