/* Desktop code includes it for the Event wrapper. */
#include <wrl.h>
