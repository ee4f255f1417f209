// BECOMES: *m_fences[NextSlot()].ReleaseAndGetAddressOf() = Make(device);
// An assignment evaluates its right side first, and a call of Attach last.
#include "traps.h"
#include <wrl/client.h>
template <class T> using Ptr = Microsoft::WRL::ComPtr<T>;

class Timelines {
public:
  ~Timelines() {
    for (int i = 0; i < 4; ++i)
      if (m_fences[i])
        m_fences[i]->Release();
  }
  void Add(ID3D12Device *device) { m_fences[NextSlot()] = Make(device); }

private:
  int NextSlot() {
    Log("slot %d", m_count);
    return m_count++;
  }
  ID3D12Fence *Make(ID3D12Device *device) {
    ID3D12Fence *fence = nullptr;
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
    Log("making number %d", m_count);
    return fence;
  }
  ID3D12Fence *m_fences[4] = {};
  int m_count = 0;
};

void Run(ID3D12Device *device, ID3D12GraphicsCommandList *list,
         ID3D12CommandQueue *queue) {
  Timelines all;
  all.Add(device);
}
