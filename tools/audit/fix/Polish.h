// The last touches to the edits, which change only how the code reads.

#ifndef D3D12_TIDY_TOOLS_AUDIT_FIX_POLISH_H
#define D3D12_TIDY_TOOLS_AUDIT_FIX_POLISH_H

#include "tools/audit/fix/Plan.h"

namespace clang::tidy::d3d12::audit {

/// \p All with the shortcuts that they allow together, without what their
/// deletions leave behind, and set out as each file's .clang-format asks.
EditsByFile polished(const EditsByFile &All, ArrayRef<FileReport> Reports,
                     Snapshot &Files);

} // namespace clang::tidy::d3d12::audit

#endif
