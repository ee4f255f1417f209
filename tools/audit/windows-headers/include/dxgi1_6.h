/* Functions that MinGW 10 lacks. */
#ifndef D3D12_TIDY_DXGI1_6_H
#define D3D12_TIDY_DXGI1_6_H
#include_next <dxgi1_6.h>

EXTERN_C HRESULT WINAPI DXGIDeclareAdapterRemovalSupport(void);
EXTERN_C HRESULT WINAPI DXGIDisableVBlankVirtualization(void);
#endif
