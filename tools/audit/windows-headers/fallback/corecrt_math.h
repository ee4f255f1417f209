/* MinGW's counterpart. */
#include <math.h>
