/* Functions that MinGW 10 lacks. */
#ifndef D3D12_TIDY_PROCESSTHREADSAPI_H
#define D3D12_TIDY_PROCESSTHREADSAPI_H
#include_next <processthreadsapi.h>

EXTERN_C HRESULT WINAPI GetThreadDescription(HANDLE, PWSTR *);
EXTERN_C HRESULT WINAPI SetThreadDescription(HANDLE, PCWSTR);
#endif
