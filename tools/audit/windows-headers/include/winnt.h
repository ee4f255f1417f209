/* The Windows SDK's flag operators are constexpr, and MinGW's are not. */
#ifndef D3D12_TIDY_WINNT_H
#define D3D12_TIDY_WINNT_H
#include_next <winnt.h>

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
