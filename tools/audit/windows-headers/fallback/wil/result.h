/* Its macros are what code includes it for. */
#include <wil/result_macros.h>
