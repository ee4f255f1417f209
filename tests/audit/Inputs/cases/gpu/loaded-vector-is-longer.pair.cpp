// The paths that are kept have guessed that the file has fewer streams than the
// frame uses. The allocator is reset in flight.
#include "gpu.h"

bool HasStream(int index);

class View : Gpu {
public:
  void Start(ID3D12Device4 *device, IDXGIFactory4 *factory, HWND window) {
    Make(device, factory, window);
    for (int each = 0; HasStream(each); ++each)
      MakeBuffer(device, streams.emplace_back());
  }
  void Draw() {
    Open(); // BUG(memory)
    list->SetGraphicsRootShaderResourceView(0, streams[2]->GetGPUVirtualAddress());
    Show();
    Drain(); // NEEDED
  }

private:
  std::vector<ComPtr<ID3D12Resource>> streams;
};
