/* One stand-in has all the newer versions. */
#include <d2d1_3.h>
