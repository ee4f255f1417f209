// Windows code with Microsoft's own headers.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_MICROSOFTSDK_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_MICROSOFTSDK_H

#include "tools/audit/Support.h"
#include "tools/audit/input/Source.h"

namespace clang::tidy::d3d12::audit {

/// The include folders of MSVC and of the Windows SDK, wherever they lie below
/// \p Root. Of several versions, the newest is taken.
Expected<Arguments> findSdkFolders(StringRef Root);

/// The include folders of the MSVC and the Windows SDK that are installed, or
/// none. A developer prompt's choice comes first, then the newest of each.
Arguments findInstalledSdk();

/// Changes the command of \p S to parse for MSVC's target with \p Folders.
void useMicrosoftSdk(Source &S, const Arguments &Folders);

} // namespace clang::tidy::d3d12::audit

#endif
