// Which files are not the project's own.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_AUTHORSHIP_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_AUTHORSHIP_H

#include "tools/audit/Support.h"

namespace clang::tidy::d3d12::audit {

/// Whether \p Text is that of an SDK's header which MIDL generated, wherever
/// it has been copied to and whatever it is called.
bool isGeneratedSdkHeader(StringRef Text);

/// Whether \p Text is that of a header of Direct3D, DXGI, DXC, PIX or
/// DirectXMath. A copy of one becomes a system header as it is entered.
bool isSdkHeader(StringRef Text);

/// Whether the file at \p RelativePath, from the source root and with forward
/// slashes, lies where projects keep other people's code, or in one of
/// \p Submodules, which are as submodulesOf() gives them.
bool isThirdPartyPath(StringRef RelativePath, ArrayRef<std::string> Submodules);

/// Whether the same path lies where projects keep their tests.
bool isTestPath(StringRef RelativePath);

/// The folders of the Git submodules of \p Root, from there, each with a slash
/// at its end.
std::vector<std::string> submodulesOf(StringRef Root);

} // namespace clang::tidy::d3d12::audit

#endif
