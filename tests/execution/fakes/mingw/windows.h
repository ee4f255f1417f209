// What MinGW's <wrl/internal.h> needs in order to compile natively.

#ifndef D3D12_TIDY_TESTS_EXECUTION_MINGW_WINDOWS_H
#define D3D12_TIDY_TESTS_EXECUTION_MINGW_WINDOWS_H

#include <wsl/winadapter.h>

#define DECLSPEC_NORETURN __attribute__((noreturn))
#define EXCEPTION_NONCONTINUABLE 1

[[noreturn]] void RaiseException(DWORD, DWORD, DWORD, const ULONG_PTR *);

#endif
