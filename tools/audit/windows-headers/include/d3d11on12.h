/* The versions that MinGW 10 lacks. */
#ifndef D3D12_TIDY_D3D11ON12_H
#define D3D12_TIDY_D3D11ON12_H
#include_next <d3d11on12.h>

#if defined(__cplusplus) && !defined(__ID3D11On12Device1_INTERFACE_DEFINED__)
#define __ID3D11On12Device1_INTERFACE_DEFINED__
struct ID3D11On12Device1 : ID3D11On12Device {
  virtual HRESULT GetD3D12Device(REFIID, void **) = 0;
};

struct ID3D11On12Device2 : ID3D11On12Device1 {
  virtual HRESULT UnwrapUnderlyingResource(ID3D11Resource *,
                                           ID3D12CommandQueue *, REFIID,
                                           void **) = 0;
};
#endif
#endif
