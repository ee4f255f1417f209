/* A part of Microsoft's string.h. */
#include <string.h>
