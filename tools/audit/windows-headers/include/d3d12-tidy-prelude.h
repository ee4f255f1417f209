/* Read before every file, to give code written for MSVC what it takes for
   granted. It must not include <windows.h>, which the file still has to
   configure. */
#ifndef D3D12_TIDY_PRELUDE_H
#define D3D12_TIDY_PRELUDE_H
#pragma clang system_header

/* DirectX-Headers ask for a newer version than MinGW reports, but use nothing
   from it. */
#define __REQUIRED_RPCNDR_H_VERSION__ 475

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

/* libstdc++ before version 14 leaves these out. */
namespace std {
using ::acosf, ::asinf, ::atan2f, ::atanf, ::ceilf, ::cosf, ::coshf, ::expf,
    ::fabsf, ::floorf, ::fmodf, ::frexpf, ::ldexpf, ::log10f, ::logf, ::modff,
    ::powf, ::sinf, ::sinhf, ::sqrtf, ::tanf, ::tanhf;
} // namespace std
#endif

#endif
