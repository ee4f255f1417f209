/* MinGW's counterpart. */
#include <exception>
