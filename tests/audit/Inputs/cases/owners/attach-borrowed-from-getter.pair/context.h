#pragma once
#include <windows.h>
#include <d3d12.h>
#include <dxgi1_6.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;
class Context {
public:
  bool Create();
  ID3D12Device *GetDevice() const;
private:
  ComPtr<ID3D12Device> device_;
};
