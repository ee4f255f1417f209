// Each slot of an interop ring has a shared NT handle, which the teardown zeroes without closing.
#include <windows.h>
#include <d3d11_1.h>
#include <d3d12.h>
#include <wrl/client.h>
#include <array>
using Microsoft::WRL::ComPtr;
class InteropRing {
  struct Slot { ComPtr<ID3D12Resource> texture12; ComPtr<ID3D11Texture2D> texture11; HANDLE share = nullptr; };
  std::array<Slot, 3> slots_;
public:
  InteropRing() = default;
  InteropRing(const InteropRing &) = delete;
  ~InteropRing() { Free(); }
  bool Allocate(ID3D12Device *d12, ID3D11Device1 *d11, const D3D12_RESOURCE_DESC &desc) {
    Free();
    const D3D12_HEAP_PROPERTIES heap = {D3D12_HEAP_TYPE_DEFAULT};
    for (Slot &slot : slots_) {
      if (FAILED(d12->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_SHARED, &desc, D3D12_RESOURCE_STATE_COMMON, nullptr, IID_PPV_ARGS(&slot.texture12))) ||
          FAILED(d12->CreateSharedHandle(slot.texture12.Get(), nullptr, GENERIC_ALL, nullptr, &slot.share)) ||
          FAILED(d11->OpenSharedResource1(slot.share, IID_PPV_ARGS(&slot.texture11))))
        return false;
    }
    return true;
  }
  void Free() {
    for (Slot &slot : slots_) {
      if (slot.share) CloseHandle(slot.share); // NEEDED
      slot = Slot(); // BUG(share)
    }
  }
  ID3D11Texture2D *Current(unsigned frame) const { return slots_[frame % slots_.size()].texture11.Get(); }
};
