/* Intrinsics that MinGW 10 lacks. */
#ifndef D3D12_TIDY_INTRIN_H
#define D3D12_TIDY_INTRIN_H
#include_next <intrin.h>

#ifdef __cplusplus
extern "C" {
#endif
void __nop(void);
__int64 _div128(__int64, __int64, __int64, __int64 *);
unsigned __int64 _udiv128(unsigned __int64, unsigned __int64, unsigned __int64,
                          unsigned __int64 *);
#ifdef __cplusplus
}
#endif
#endif
