/* What Microsoft's containers and algorithms bring with them. */
#ifndef D3D12_TIDY_IN_PASSING_H
#define D3D12_TIDY_IN_PASSING_H
#include <algorithm>
#include <cfloat>
#include <cmath>
#include <crtdbg.h>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <cwchar>
#include <limits>
#include <stdexcept>
#include <utility>
#endif
