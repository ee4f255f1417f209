/* MinGW's counterpart. */
#include <memory.h>
