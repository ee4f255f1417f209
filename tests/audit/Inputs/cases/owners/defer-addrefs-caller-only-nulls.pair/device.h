#pragma once
#include <windows.h>
#include <d3d12.h>
#include <dxgi1_6.h>
#include <vector>
class Device {
public:
  Device() = default;
  Device(const Device &) = delete;
  ~Device();
  void DeferDestruction(ID3D12Resource *resource);
  void NextFrame();
private:
  std::vector<ID3D12Resource *> pending_[2];
  unsigned current_ = 0;
};
