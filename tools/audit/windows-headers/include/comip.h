/* MinGW's comip.h and comdef.h include each other, which works only if the
   latter is entered first. */
#ifndef _INC_COMDEF
#include <comdef.h>
#endif
#include_next <comip.h>
