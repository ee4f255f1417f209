// The last touches to the edits, which change only how the code reads.

#ifndef D3D12_TIDY_TOOLS_AUDIT_FIX_POLISH_H
#define D3D12_TIDY_TOOLS_AUDIT_FIX_POLISH_H

#include "checks/project/SharedFixes.h"
#include "tools/audit/fix/Plan.h"

namespace clang::tidy::d3d12::audit {

/// \p All with the shortcuts that they allow together, without what their
/// deletions leave behind, and with the columns of declarations kept.
EditsByFile polished(const EditsByFile &All, ArrayRef<Shortcut> Shortcuts,
                     Snapshot &Files);

/// \p Edits set out as the .clang-format of \p File asks. Only white space
/// moves.
tooling::Replacements formatted(const tooling::Replacements &Edits,
                                Snapshot::Entry &File);

} // namespace clang::tidy::d3d12::audit

#endif
