/* A part of Microsoft's io.h. */
#include <io.h>
