#include "gpu.h"

bool SizeHasChanged();
bool DepthIsStale();
bool Running();

// The two unseen tests always agree.
struct Game : Gpu {
  void Run(ID3D12Device4 *device, IDXGIFactory4 *factory, HWND window) {
    Make(device, factory, window);
    MakeBuffer(device, depth);
    while (Running()) {
      if (SizeHasChanged()) {
        Drain();
        Check(chain->ResizeBuffers(0, 0, 0, DXGI_FORMAT_UNKNOWN, 0));
      }
      if (DepthIsStale()) {
        depth.Reset();
        MakeBuffer(device, depth);
      }
      Check(list->Reset(memory.Get(), nullptr));
      list->DiscardResource(depth.Get(), nullptr);
      Show();
    }
    Drain();
    Check(memory->Reset());
  }
  ComPtr<ID3D12Resource> depth;
};
