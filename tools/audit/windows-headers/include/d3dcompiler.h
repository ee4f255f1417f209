/* MinGW's d3dcompiler.h includes the d3d12shader.h beside it, which clashes
   with the one in DirectX-Headers. Only the latter is let in. */
#ifndef D3D12_TIDY_D3DCOMPILER_H
#define D3D12_TIDY_D3DCOMPILER_H
#include <d3d12shader.h>
#define __d3d12shader_h__
#include_next <d3dcompiler.h>
#endif
