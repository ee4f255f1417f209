/* Read before every file, to give code written for MSVC what it takes for
   granted. It must not include <windows.h>, which the file still has to
   configure. */
#ifndef D3D12_TIDY_PRELUDE_H
#define D3D12_TIDY_PRELUDE_H
#pragma clang system_header

/* DirectX-Headers ask for a newer version than MinGW reports, but use nothing
   from it. */
#define __REQUIRED_RPCNDR_H_VERSION__ 475

/* What Clang defines for MinGW's target only. The project never sees them. */
#ifndef __MINGW32__
#define __MINGW32__ 1
#define __MINGW64__ 1
#define __MSVCRT__ 1
#define __SEH__ 1
#define __WIN32__ 1
#define __declspec __declspec
#endif

/* -fms-compatibility takes away what MinGW's headers expect of GCC. */
#ifndef __STDC__
#define __STDC__ 1
#endif
#if !defined(__STRICT_ANSI__) && !defined(__GLIBCXX_TYPE_INT_N_0)
#define __GLIBCXX_TYPE_INT_N_0 __int128
#define __GLIBCXX_BITSIZE_INT_N_0 128
#endif

#define _uuidof __uuidof

#ifndef _USE_MATH_DEFINES
#define _USE_MATH_DEFINES
#endif

#ifdef __cplusplus
/* Microsoft's standard headers bring these with them. */
#include <algorithm>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <stdexcept>
#include <type_traits>

/* libstdc++ before version 14 leaves these out. */
namespace std {
using ::acosf, ::asinf, ::atan2f, ::atanf, ::ceilf, ::cosf, ::coshf, ::expf,
    ::fabsf, ::floorf, ::fmodf, ::frexpf, ::ldexpf, ::log10f, ::logf, ::modff,
    ::powf, ::sinf, ::sinhf, ::sqrtf, ::tanf, ::tanhf;
} // namespace std

/* libstdc++ cannot live with the min and max macros of windows.h, and turns
   them off. These stand in, and lose to any function of the project's own. */
namespace d3d12_tidy_prelude {
template <class... T>
constexpr typename std::common_type<T...>::type min(T... values) {
  return std::min<typename std::common_type<T...>::type>(values...);
}
template <class... T>
constexpr typename std::common_type<T...>::type max(T... values) {
  return std::max<typename std::common_type<T...>::type>(values...);
}
} // namespace d3d12_tidy_prelude
using namespace d3d12_tidy_prelude;
#endif

#endif
