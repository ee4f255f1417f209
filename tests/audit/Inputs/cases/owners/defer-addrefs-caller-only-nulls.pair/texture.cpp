// The deferral takes a reference of its own, and the texture takes it for a handover.
// BUG(resource_)
#include "device.h"
class Texture {
public:
  Texture(Device &owner, ID3D12Device *device, const D3D12_RESOURCE_DESC &desc) : owner_(owner) {
    device->CreateReservedResource(&desc, D3D12_RESOURCE_STATE_COMMON, nullptr, IID_PPV_ARGS(&resource_));
  }
  Texture(const Texture &) = delete;
  ~Texture() { Destroy(true); }
  void Destroy(bool defer) {
    if (!resource_)
      return;
    if (defer) {
      owner_.DeferDestruction(resource_);
      resource_->Release(); // NEEDED
    } else {
      resource_->Release();
    }
    resource_ = nullptr;
  }
private:
  Device &owner_;
  ID3D12Resource *resource_ = nullptr;
};
