// The monitor keeps a raw pointer to an adapter that only a local ComPtr held.
#include <windows.h>
#include <d3d12.h>
#include <dxgi1_6.h>
#include <wrl/client.h>

using Microsoft::WRL::ComPtr;

void Plot(const char *series, double value);

class BudgetMonitor {
public:
  BudgetMonitor() = default;
  BudgetMonitor(const BudgetMonitor &) = delete;
  ~BudgetMonitor() { // NEEDED
    if (m_adapter) // NEEDED
      m_adapter->Release(); // NEEDED
  } // NEEDED

  bool Connect(LUID luid) {
    if (m_adapter)
      return true;
    ComPtr<IDXGIFactory4> factory;
    ComPtr<IDXGIAdapter3> found;
    if (FAILED(CreateDXGIFactory1(IID_PPV_ARGS(&factory))) || FAILED(factory->EnumAdapterByLuid(luid, IID_PPV_ARGS(&found))))
      return false;
    m_adapter = found.Get(); // BUG(m_adapter|found) // WRONG
    m_adapter = found.Detach(); // NEEDED
    return true;
  }

  void Sample() const {
    DXGI_QUERY_VIDEO_MEMORY_INFO info = {};
    if (m_adapter && SUCCEEDED(m_adapter->QueryVideoMemoryInfo(0, DXGI_MEMORY_SEGMENT_GROUP_LOCAL, &info)))
      Plot("vram", double(info.CurrentUsage) / double(info.Budget));
  }

private:
  IDXGIAdapter3 *m_adapter = nullptr;
};

void SampleOnce(ID3D12Device *device) {
  BudgetMonitor monitor;
  if (monitor.Connect(device->GetAdapterLuid()))
    monitor.Sample();
}
