// The system that the audit runs on.

#include "tools/audit/input/Host.h"

namespace clang::tidy::d3d12::audit {

bool hostIsWindows() {
#ifdef _WIN32
  return true;
#else
  return false;
#endif
}

} // namespace clang::tidy::d3d12::audit
