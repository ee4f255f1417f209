// The real Direct3D headers of either platform, and what many tests call.
// No smart pointer: a fix that forgets its include must not compile.
#pragma once

#ifdef _WIN32
#include <windows.h>
#include <d3d12.h>
#include <d3dcompiler.h>
#include <dxgi1_4.h>
#else
#include <wsl/winadapter.h>
#include <directx/d3d12.h>
#include <dxguids/dxguids.h>
#endif

extern const D3D12_HEAP_DESC desc;
extern const D3D12_DESCRIPTOR_HEAP_DESC viewsDesc;
extern const D3D12_ROOT_SIGNATURE_DESC rootDesc;

bool flip();
void work();
void use(IUnknown *borrowed);

inline void check(HRESULT hr) {
  if (FAILED(hr))
    throw hr;
}

#define SAFE_RELEASE(p) do { if (p) { (p)->Release(); (p) = nullptr; } } while (0)

template <class T> void SafeRelease(T *&p) {
  if (p)
    p->Release();
  p = nullptr;
}
