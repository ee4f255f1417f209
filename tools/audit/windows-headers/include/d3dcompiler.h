/* MinGW's d3dcompiler.h includes the d3d12shader.h beside it, which clashes
   with the one in DirectX-Headers. Only the latter is let in. */
#ifndef D3D12_TIDY_D3DCOMPILER_H
#define D3D12_TIDY_D3DCOMPILER_H
#include <d3d12shader.h>
#define __d3d12shader_h__
#include_next <d3dcompiler.h>

/* MinGW 10 lacks these. */
EXTERN_C HRESULT WINAPI D3DReflectLibrary(LPCVOID, SIZE_T, REFIID, void **);
EXTERN_C HRESULT WINAPI D3DSetBlobPart(LPCVOID, SIZE_T, D3D_BLOB_PART, UINT,
                                       LPCVOID, SIZE_T, ID3DBlob **);
#endif
