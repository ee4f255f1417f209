#pragma once

#include <assert.h>
#include <d3d12.h>
#include <d3dcompiler.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
#include <wrl/client.h>
#endif

void Log(const char *format, ...);
