// What a compile command can find.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_PROBE_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_PROBE_H

#include "tools/audit/input/Source.h"
#include "tools/audit/parse/Snapshot.h"

namespace clang::tidy::d3d12::audit {

/// The folders in which the command of \p S looks for angled includes.
std::vector<std::string> searchFolders(const Source &S, Snapshot &Files);

/// Whether \p S includes a header of Windows that its command does not find.
bool lacksWindowsHeaders(const Source &S, Snapshot &Files);

/// The words of the command of \p S that Clang's driver does not know, or does
/// not take with that value or for that target.
Arguments rejectedFlags(const Source &S, Snapshot &Files);

} // namespace clang::tidy::d3d12::audit

#endif
