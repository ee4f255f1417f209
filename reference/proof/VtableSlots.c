#include "proof/VtableSlots.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <wsl/winadapter.h>
#endif

#ifdef _MSC_VER
#include <d3d12.h>
#else
#include <directx/d3d12.h>
#endif

#define DEFINE_SLOT(Interface, Method)                                                                       \
    const struct VtableSlot kSlot##Method = {#Method, offsetof(Interface##Vtbl, Method) / sizeof(void*)};

MIPGEN_DEVICE_METHODS(DEFINE_SLOT)
MIPGEN_CHILD_METHODS(DEFINE_SLOT)
