// Windows code with Microsoft's own headers, on another system.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_MICROSOFTSDK_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_MICROSOFTSDK_H

#include "tools/audit/input/Source.h"

namespace clang::tidy::d3d12::audit {

/// The include folders of MSVC and of the Windows SDK, wherever they lie below
/// \p Root. Of several versions, the newest is taken.
Expected<Arguments> findSdkFolders(StringRef Root);

/// Changes the command of \p S to parse for MSVC's target with \p Folders.
void useMicrosoftSdk(Source &S, const Arguments &Folders);

} // namespace clang::tidy::d3d12::audit

#endif
