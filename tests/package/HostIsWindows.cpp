// In place of tools/audit/input/Host.cpp.

#include "tools/audit/input/Host.h"

bool clang::tidy::d3d12::audit::hostIsWindows() { return true; }
