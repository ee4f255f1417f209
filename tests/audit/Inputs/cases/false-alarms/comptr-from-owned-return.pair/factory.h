#pragma once
#include <windows.h>
#include <d3d12.h>
#include <dxgi1_5.h>
ID3D12RootSignature* BuildRootSignature(ID3D12Device* device, const D3D12_ROOT_SIGNATURE_DESC& desc);
