/* Helpers that MinGW 10 lacks, for parsing only. */
#ifndef D3D12_TIDY_D3D11_H
#define D3D12_TIDY_D3D11_H
#include_next <d3d11.h>

#if __MINGW64_VERSION_MAJOR <= 10 && defined(__cplusplus) &&                   \
    !defined(D3D11_NO_HELPERS)
extern "C++" {
#define D3D12_TIDY_HELPER11(Name)                                              \
  struct C##Name : Name {                                                      \
    C##Name() = default;                                                       \
    template <class... A> explicit C##Name(const A &...) {}                    \
  };
D3D12_TIDY_HELPER11(D3D11_BOX)
D3D12_TIDY_HELPER11(D3D11_DEPTH_STENCIL_VIEW_DESC)
D3D12_TIDY_HELPER11(D3D11_RECT)
D3D12_TIDY_HELPER11(D3D11_UNORDERED_ACCESS_VIEW_DESC)
D3D12_TIDY_HELPER11(D3D11_VIEWPORT)
}
#endif
#endif
