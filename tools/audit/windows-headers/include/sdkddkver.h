/* The Windows SDK takes Windows 10 to mean its newest release, and MinGW the
   first. */
#ifndef D3D12_TIDY_SDKDDKVER_H
#define D3D12_TIDY_SDKDDKVER_H
#include <_mingw.h>
#if !defined(NTDDI_VERSION) && _WIN32_WINNT == 0x0A00
#define NTDDI_VERSION WDK_NTDDI_VERSION
#endif
#include_next <sdkddkver.h>

#ifndef NTDDI_WIN10_NI
#define NTDDI_WIN10_NI 0x0A00000C
#endif
#endif
