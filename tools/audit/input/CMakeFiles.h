// The sources and headers that CMake writes into a build folder.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_CMAKEFILES_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_CMAKEFILES_H

#include "tools/audit/input/Build.h"
#include "tools/audit/input/Relocation.h"

namespace clang::tidy::d3d12::audit {

/// Whether it is a precompiled header, or the source that is compiled to make
/// one.
bool isCMakePrecompiled(StringRef Path);

/// Replaces the precompiled headers of \p Result with ones that leave the
/// project's headers its own, and finds the parts of its unity files.
void readCMakeFiles(Build &Result, const Relocation &Moved, Snapshot &Files);

} // namespace clang::tidy::d3d12::audit

#endif
