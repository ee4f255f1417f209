#pragma once
#include <d3d12.h>

class Pass {
public:
  void Init(ID3D12Device *device);

private:
  ID3D12Fence *lent = nullptr, *own = nullptr;
};
