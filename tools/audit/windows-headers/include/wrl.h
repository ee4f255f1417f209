/* The Windows SDK's wrl.h brings these with it. */
#ifndef D3D12_TIDY_WRL_H
#define D3D12_TIDY_WRL_H
#include_next <wrl.h>

#include <wrl/implements.h>
#include <wrl/wrappers/corewrappers.h>
#endif
