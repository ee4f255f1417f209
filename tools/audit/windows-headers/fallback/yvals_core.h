/* MinGW's counterpart. */
#include <cstddef>
