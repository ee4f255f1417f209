/* A part of Microsoft's intrin.h. */
#include <intrin.h>
