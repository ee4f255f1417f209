// What MinGW's <wrl/client.h> needs in order to compile natively.

#ifndef D3D12_TIDY_TESTS_EXECUTION_MINGW_ROAPI_H
#define D3D12_TIDY_TESTS_EXECUTION_MINGW_ROAPI_H

#include <wsl/winadapter.h>

struct IInspectable : IUnknown {};
using HSTRING = struct HStringData *;

#endif
