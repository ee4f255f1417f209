/* MinGW's counterpart. */
#include <typeinfo>
