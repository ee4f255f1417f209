/* Annotations that MinGW lacks. */
#ifndef D3D12_TIDY_SAL_H
#define D3D12_TIDY_SAL_H
#include_next <sal.h>

#ifndef _Maybenull_
#define _Maybenull_
#endif
#endif
