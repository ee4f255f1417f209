// After a device loss every ComPtr but one is cleared, and that one keeps the removed device alive, so no new one can be made.
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

class DeviceResources {
public:
  bool CreateAll() {
    const D3D12_DESCRIPTOR_HEAP_DESC targets = {D3D12_DESCRIPTOR_HEAP_TYPE_RTV, 3}, depth = {D3D12_DESCRIPTOR_HEAP_TYPE_DSV, 1};
    return SUCCEEDED(D3D12CreateDevice(nullptr, D3D_FEATURE_LEVEL_11_0, IID_PPV_ARGS(&m_device))) &&
           SUCCEEDED(m_device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&m_fence))) &&
           SUCCEEDED(m_device->CreateDescriptorHeap(&targets, IID_PPV_ARGS(&m_targetViews))) &&
           SUCCEEDED(m_device->CreateDescriptorHeap(&depth, IID_PPV_ARGS(&m_depthViews))); // BUG(m_depthViews)
  }
  bool RecoverIfLost() {
    if (m_device && SUCCEEDED(m_device->GetDeviceRemovedReason()))
      return true;
    ReleaseAll();
    return CreateAll();
  }

private:
  void ReleaseAll() {
    m_depthViews = nullptr; // NEEDED
    m_targetViews = nullptr;
    m_fence = nullptr;
    m_device = nullptr;
  }
  ComPtr<ID3D12Device> m_device;
  ComPtr<ID3D12Fence> m_fence;
  ComPtr<ID3D12DescriptorHeap> m_targetViews, m_depthViews;
};
