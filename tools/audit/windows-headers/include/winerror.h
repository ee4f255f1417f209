/* Codes that MinGW 10 lacks. */
#ifndef D3D12_TIDY_WINERROR_H
#define D3D12_TIDY_WINERROR_H
#include_next <winerror.h>

#ifndef D3D12_ERROR_INVALID_REDIST
#define D3D12_ERROR_INVALID_REDIST ((HRESULT)0x887E0003L)
#endif
#ifndef E_APPLICATION_EXITING
#define E_APPLICATION_EXITING ((HRESULT)0x8000001AL)
#endif
#ifndef E_BOUNDS
#define E_BOUNDS ((HRESULT)0x8000000BL)
#endif
#endif
