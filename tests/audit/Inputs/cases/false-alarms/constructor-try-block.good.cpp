// The handler of a whole constructor throws again, so no destructor meets the half-built object.
#include <d3d12.h>
class Dev {
public:
  explicit Dev(ID3D12Device *dev) try {
    if (FAILED(dev->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&m_a))))
      throw 1;
    if (FAILED(
            dev->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&m_b)))) {
      m_a->Release();
      throw 2;
    }
  } catch (...) {
    OutputDebugStringA("failed");
  }
  ~Dev() {
    m_b->Release();
    m_a->Release();
  }

private:
  ID3D12Fence *m_a = nullptr;
  ID3D12Fence *m_b = nullptr;
};
void Run(ID3D12Device *d) { Dev x(d); }
