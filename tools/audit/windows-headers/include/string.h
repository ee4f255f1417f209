/* Secure functions that MinGW 10 lacks, or has only with a size. */
#ifndef D3D12_TIDY_STRING_H
#define D3D12_TIDY_STRING_H
#include_next <string.h>

#if defined(__cplusplus) && __MINGW64_VERSION_MAJOR <= 10
extern "C++" {
template <size_t N> errno_t strerror_s(char (&)[N], int);
template <size_t N> errno_t strncat_s(char (&)[N], const char *, size_t);
template <size_t N> errno_t wcsncat_s(wchar_t (&)[N], const wchar_t *, size_t);
template <size_t N> errno_t _strlwr_s(char (&)[N]);
template <size_t N> errno_t _strupr_s(char (&)[N]);
}
#endif
#endif
