#ifdef _WIN32
#include <dxgi.h>
#endif
