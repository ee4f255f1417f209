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
/* Defines NOMINMAX, as libstdc++ needs, whichever header comes first. */
#include <bits/c++config.h>
/* Any of Microsoft's standard headers brings these with it. */
#include <limits.h>
#include <stdint.h>
#endif

#define __FILEW__ _CRT_WIDE(__FILE__)
#define __FUNCTIONW__ L__FUNCTION__

#endif
