/* A part of Microsoft's malloc.h. */
#include <malloc.h>
