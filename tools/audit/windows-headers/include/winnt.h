/* The Windows SDK's flag operators are constexpr, and MinGW's are not. */
#ifndef D3D12_TIDY_WINNT_H
#define D3D12_TIDY_WINNT_H

/* MinGW's includes every x86 intrinsic there is, which takes longer to parse
   than the rest of windows.h. The SDK's does not. */
#if defined(D3D12_TIDY_POSES_AS_MSVC) && !defined(__X86INTRIN_H)
#include <emmintrin.h>
#define __X86INTRIN_H
#include_next <winnt.h>
#undef __X86INTRIN_H
#else
#include_next <winnt.h>
#endif

/* MinGW's assigns the parameter to itself, which a constant does not allow. */
#ifdef D3D12_TIDY_POSES_AS_MSVC
#undef UNREFERENCED_PARAMETER
#define UNREFERENCED_PARAMETER(P) (P)
#endif

#ifdef __cplusplus
#define D3D12_TIDY_FLAG_OPERATOR(T, op)                                        \
  constexpr T operator op(T a, T b) noexcept {                                 \
    return T((__underlying_type(T))a op(__underlying_type(T)) b);              \
  }                                                                            \
  inline T &operator op## = (T & a, T b) noexcept { return a = a op b; }

#undef DEFINE_ENUM_FLAG_OPERATORS
#define DEFINE_ENUM_FLAG_OPERATORS(T)                                          \
  extern "C++" {                                                               \
  D3D12_TIDY_FLAG_OPERATOR(T, |)                                               \
  D3D12_TIDY_FLAG_OPERATOR(T, &)                                               \
  D3D12_TIDY_FLAG_OPERATOR(T, ^)                                               \
  constexpr T operator~(T a) noexcept { return T(~(__underlying_type(T))a); }  \
  }
#endif

#endif
