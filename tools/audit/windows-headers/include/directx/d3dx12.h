/* Adds to Debian 12's DirectX-Headers. */
#ifndef D3D12_TIDY_DIRECTX_D3DX12_H
#define D3D12_TIDY_DIRECTX_D3DX12_H
#include_next <directx/d3dx12.h>

#include <d3d12-tidy/newer-d3dx12.h>
#endif
