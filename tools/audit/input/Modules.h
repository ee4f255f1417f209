// C++ modules, parsed as if they were headers.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_MODULES_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_MODULES_H

#include "tools/audit/input/Source.h"
#include "tools/audit/parse/Snapshot.h"

namespace clang::tidy::d3d12::audit {

/// No compiled module is at hand, and a module's declaration cannot follow a
/// forced include. So this hides the module and import declarations of
/// \p Sources from the parser, and forces the imported files in their place.
void flattenModules(MutableArrayRef<Source> Sources, Snapshot &Files);

} // namespace clang::tidy::d3d12::audit

#endif
