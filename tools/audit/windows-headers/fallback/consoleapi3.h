/* MinGW's counterpart. */
#include <windows.h>
