/* The conversions are declared with the rest. */
#include <atlbase.h>
