/* A part of Microsoft's math.h. */
#include <math.h>
