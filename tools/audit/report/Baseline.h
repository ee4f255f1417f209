// Findings that a project already knows of.

#ifndef D3D12_TIDY_TOOLS_AUDIT_REPORT_BASELINE_H
#define D3D12_TIDY_TOOLS_AUDIT_REPORT_BASELINE_H

#include "tools/audit/analysis/Finding.h"
#include "tools/audit/report/Places.h"
#include "llvm/ADT/StringSet.h"

namespace clang::tidy::d3d12::audit {

/// Gives each of the sorted \p Findings a fingerprint that stays the same when
/// lines move, are indented or change their endings. Baselines and code
/// scanning services keep these, so the recipe is part of their formats.
void addFingerprints(MutableArrayRef<Finding> Findings, Places &Where);

Error writeBaseline(StringRef Path, ArrayRef<Finding> Findings, Places &Where);

/// The fingerprints in the baseline at \p Path.
Expected<llvm::StringSet<>> readBaseline(StringRef Path);

} // namespace clang::tidy::d3d12::audit

#endif
