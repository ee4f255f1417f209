// Edits as a unified diff.

#ifndef D3D12_TIDY_TOOLS_AUDIT_FIX_PATCH_H
#define D3D12_TIDY_TOOLS_AUDIT_FIX_PATCH_H

#include "clang/Tooling/Core/Replacement.h"

namespace clang::tidy::d3d12::audit {

/// Prints, as Git would, the change that \p Edits make to \p Text.
void printPatch(raw_ostream &OS, StringRef RelativePath, StringRef Text,
                const tooling::Replacements &Edits);

} // namespace clang::tidy::d3d12::audit

#endif
