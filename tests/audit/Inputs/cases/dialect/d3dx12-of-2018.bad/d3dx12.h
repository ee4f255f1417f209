#pragma once
#include <d3d12.h>

// Clang finds no way from this conversion to the assignment below.
struct Stencil {
  operator const D3D12_DEPTH_STENCIL_DESC() const;
};
inline void Narrow(D3D12_DEPTH_STENCIL_DESC &to) { to = Stencil(); }
