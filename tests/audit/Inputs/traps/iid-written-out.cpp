// BECOMES: list->GetDevice(IID_PPV_ARGS(&device));
// BECOMES: device->QueryInterface(IID_PPV_ARGS(&newer));
// BECOMES: reinterpret_cast<void **>(older.GetAddressOf())
// BECOMES: reinterpret_cast<void **>(third.GetAddressOf())
// IID_PPV_ARGS asks for the pointer's own interface, and is one argument to a
// macro.
#include "traps.h"
#define QUERY(id, out) device->QueryInterface(id, out)
void Run(ID3D12GraphicsCommandList *list) {
  ID3D12Device *device = nullptr;
  list->GetDevice(__uuidof(*device), (void **)&device);
  ID3D12Device1 *newer = nullptr;
  device->QueryInterface(__uuidof(ID3D12Device1),
                         reinterpret_cast<void **>(&newer));
  ID3D12Device1 *older = nullptr;
  device->QueryInterface(__uuidof(ID3D12Device2),
                         reinterpret_cast<void **>(&older));
  ID3D12Device3 *third = nullptr;
  QUERY(__uuidof(ID3D12Device3), reinterpret_cast<void **>(&third));
}
