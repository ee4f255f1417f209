#include "gpu.h"
#include <deque>

struct Device {
  ID3D12CommandQueue *queue; ID3D12Fence *fence;
  std::deque<std::pair<UINT64, ComPtr<ID3D12Resource>>> retired;
  UINT64 value = 0;
};
class Chain {
public:
  Chain(Device &device, IDXGISwapChain3 *chain) : d(device), chain(chain) { Fetch(); }
  void Resize() {
    for (auto &buffer : buffers) d.retired.emplace_back(d.value + 1, std::move(buffer));
    Check(d.queue->Signal(d.fence, ++d.value));
    Check(d.fence->SetEventOnCompletion(d.value, nullptr));
    while (!d.retired.empty() && d.retired.front().first <= d.fence->GetCompletedValue()) d.retired.pop_front();
    Check(chain->ResizeBuffers(2, 0, 0, DXGI_FORMAT_UNKNOWN, 0));
    Fetch();
  }
private:
  void Fetch() { for (UINT i = 0; i < 2; ++i) Check(chain->GetBuffer(i, IID_PPV_ARGS(&buffers[i]))); }
  Device &d;
  IDXGISwapChain3 *chain;
  ComPtr<ID3D12Resource> buffers[2];
};
void Run(ID3D12CommandQueue *q, ID3D12Fence *f, IDXGISwapChain3 *s) { Device d{q, f}; Chain c(d, s); c.Resize(); }
