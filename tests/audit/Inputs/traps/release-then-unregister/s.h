#include "traps.h"
struct Sync {
  bool Init(ID3D12Device *device);
  void Shutdown();
  ID3D12Fence *fence = nullptr;
};
void Unregister(const Sync &);
void Register(const Sync &);
