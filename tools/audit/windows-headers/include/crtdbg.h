/* MinGW's is that of a release build: it has no reports, and its assertions
   drop their arguments, where a fix would then miss a use. */
#ifndef D3D12_TIDY_CRTDBG_H
#define D3D12_TIDY_CRTDBG_H
#include_next <crtdbg.h>

#ifdef __cplusplus
extern "C" {
#endif
int _CrtDbgReport(int, const char *, int, const char *, const char *, ...);
int _CrtDbgReportW(int, const wchar_t *, int, const wchar_t *, const wchar_t *,
                   ...);
#ifdef __cplusplus
}
#endif

#ifdef _DEBUG
#undef _ASSERT
#undef _ASSERTE
#undef _ASSERT_EXPR
#define _ASSERT(condition) ((void)!(condition))
#define _ASSERTE(condition) ((void)!(condition))
#define _ASSERT_EXPR(condition, text) ((void)!(condition))
#endif

#ifdef __cplusplus
extern "C++" {
void *operator new(size_t, int, const char *, int);
void *operator new[](size_t, int, const char *, int);
}
#endif
#endif
