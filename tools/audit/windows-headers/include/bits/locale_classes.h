/* Microsoft's locale has a function empty() beside classic(). */
#ifndef D3D12_TIDY_BITS_LOCALE_CLASSES_H
#define D3D12_TIDY_BITS_LOCALE_CLASSES_H
#include <bits/localefwd.h>
#include <ext/atomicity.h>
#include <string>

#define classic() classic(), &empty()
#include_next <bits/locale_classes.h>
#undef classic
#endif
