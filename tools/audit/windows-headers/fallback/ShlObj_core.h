/* MinGW's counterpart. */
#include <shlobj.h>
