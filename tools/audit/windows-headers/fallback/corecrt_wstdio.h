/* MinGW's counterpart. */
#include <wchar.h>
