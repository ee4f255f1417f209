/* Secure functions that MinGW 10 lacks, or has only with a size. */
#ifndef D3D12_TIDY_STRING_H
#define D3D12_TIDY_STRING_H
#include_next <string.h>

#if defined(__cplusplus) && __MINGW64_VERSION_MAJOR <= 10
extern "C++" {
template <size_t __n> errno_t strerror_s(char (&)[__n], int);
template <size_t __n> errno_t strncat_s(char (&)[__n], const char *, size_t);
template <size_t __n>
errno_t wcsncat_s(wchar_t (&)[__n], const wchar_t *, size_t);
template <size_t __n> errno_t _strlwr_s(char (&)[__n]);
template <size_t __n> errno_t _strupr_s(char (&)[__n]);
}
#endif
#endif
