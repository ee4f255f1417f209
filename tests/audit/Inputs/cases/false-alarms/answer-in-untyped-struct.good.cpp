// The caller of a query gets a reference, in a struct that it passes as a void *.
#include <windows.h>
#include <d3d12.h>

struct NativeHandles {
  ID3D12Device *device;
};

class Backend {
public:
  virtual bool Describe(void *answer) {
    auto *handles = static_cast<NativeHandles *>(answer);
    handles->device = device_;
    handles->device->AddRef();
    return true;
  }

private:
  ID3D12Device *device_ = nullptr;
};
