// From edits of the text that was parsed to edits of the bytes on disk.

#ifndef D3D12_TIDY_TOOLS_AUDIT_FIX_STOREDEDITS_H
#define D3D12_TIDY_TOOLS_AUDIT_FIX_STOREDEDITS_H

#include "tools/audit/fix/Plan.h"

namespace clang::tidy::d3d12::audit {

/// The edits that do to each file's bytes() what \p Edits do to its text().
Expected<EditsByFile> toStoredEdits(const EditsByFile &Edits, Snapshot &Files);

} // namespace clang::tidy::d3d12::audit

#endif
