#include <d3d12.h>
#include <winrt/base.h>

winrt::com_ptr<ID3D12Fence> Copy(ID3D12Device *device) {
  ID3D12Fence *copied = nullptr;
  winrt::check_hresult(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&copied))); // BUG(copied)
  winrt::com_ptr<ID3D12Fence> fence;
  fence.copy_from(copied);
  return fence;
}

winrt::com_ptr<ID3D12Fence1> Adopt(ID3D12Device *device) {
  ID3D12Fence *adopted = nullptr; // FINE(adopted)
  winrt::check_hresult(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&adopted)));
  winrt::com_ptr<ID3D12Fence> owner{adopted, winrt::take_ownership_from_abi}; // FINE(owner)
  winrt::handle event{CreateEventW(nullptr, FALSE, FALSE, nullptr)};
  winrt::check_bool(bool(event));
  return owner.as<ID3D12Fence1>();
}
