/* MinGW's counterpart. */
#include <shobjidl.h>
