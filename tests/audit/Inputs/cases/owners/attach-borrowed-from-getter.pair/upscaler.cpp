// The upscaler adopts a device that the context only lends.
// BUG(m_device|GetDevice)
#include "context.h"
class Upscaler {
public:
  explicit Upscaler(const Context &context);
  UINT Nodes() const { return m_device->GetNodeCount(); }
private:
  ComPtr<ID3D12Device> m_device;
};
Upscaler::Upscaler(const Context &context) {
  m_device = context.GetDevice(); // NEEDED
  m_device.Attach(context.GetDevice()); // WRONG
}
