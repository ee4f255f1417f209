/* MinGW's counterpart. */
#include <crtdefs.h>
