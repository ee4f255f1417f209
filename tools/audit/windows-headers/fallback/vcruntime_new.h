/* MinGW's counterpart. */
#include <new>
