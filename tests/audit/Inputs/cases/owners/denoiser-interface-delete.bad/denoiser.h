#pragma once
#include <windows.h>
#include <d3d12.h>
#include <d3dx12.h>
#include <wrl/client.h>

using Microsoft::WRL::ComPtr;

class IDenoiser {
public:
  virtual bool Configure(ID3D12Device *device, UINT width, UINT height) = 0;
};

IDenoiser *CreateTemporalDenoiser();
