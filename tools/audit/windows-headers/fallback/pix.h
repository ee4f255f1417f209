/* The Windows SDK's older header has the same events. */
#include <pix3.h>
