// BECOMES: ~Cache() { if (device) device->Release(); }
#include "traps.h"
class Cache {
public:
  explicit Cache(ID3D12Device *given) : device(given) { device->AddRef(); }
  ~Cache() {}

private:
  ID3D12Device *device;
};
void Run(ID3D12Device *device) { Cache cache(device); }
