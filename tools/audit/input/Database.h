// From compile commands to sources.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_DATABASE_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_DATABASE_H

#include "tools/audit/input/Source.h"
#include "tools/audit/parse/Snapshot.h"

namespace clang::tidy::d3d12::audit {

/// The C and C++ files of the compile_commands.json at \p Path, each command
/// once, in order of their paths. A database without any is an error.
Expected<std::vector<Source>> loadDatabase(StringRef Path, Snapshot &Files);

/// The same for \p Paths that are all compiled with \p Flags.
Expected<std::vector<Source>> sourcesWithFlags(ArrayRef<std::string> Paths,
                                               const Arguments &Flags,
                                               Snapshot &Files);

} // namespace clang::tidy::d3d12::audit

#endif
