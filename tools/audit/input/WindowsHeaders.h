// Windows code with MinGW's headers.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_WINDOWSHEADERS_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_WINDOWSHEADERS_H

#include "tools/audit/input/Source.h"
#include "tools/audit/parse/Snapshot.h"

namespace clang::tidy::d3d12::audit {

/// A snapshot that ignores letter case and holds the headers that
/// useWindowsHeaders() refers to. \p DirectXHeaders holds 'directx/d3d12.h',
/// or is empty for the copy that came with this program or with the system.
Expected<std::unique_ptr<Snapshot>> windowsSnapshot(StringRef DirectXHeaders);

/// Changes the command of \p S to parse for Windows with those headers.
void useWindowsHeaders(Source &S);

} // namespace clang::tidy::d3d12::audit

#endif
