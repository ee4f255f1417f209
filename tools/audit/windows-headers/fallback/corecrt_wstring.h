/* A part of Microsoft's wchar.h. */
#include <wchar.h>
