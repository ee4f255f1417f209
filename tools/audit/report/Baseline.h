// Findings that a project already knows of.

#ifndef D3D12_TIDY_TOOLS_AUDIT_REPORT_BASELINE_H
#define D3D12_TIDY_TOOLS_AUDIT_REPORT_BASELINE_H

#include "tools/audit/analysis/Finding.h"
#include "tools/audit/report/Places.h"

namespace clang::tidy::d3d12::audit {

/// Gives each of the sorted \p Findings a fingerprint that stays the same when
/// lines move, are indented or change their endings. Baselines and code
/// scanning services keep these, so the recipe is part of their formats.
void addFingerprints(MutableArrayRef<Finding> Findings, Places &Where);

/// Only the fingerprint is sure to be there.
struct BaselineEntry {
  std::string Fingerprint, Check, File, Function, Message;
};
using Baseline = std::vector<BaselineEntry>;

BaselineEntry toEntry(const Finding &F, Places &Where);

/// Takes out of both lists the findings and the entries that stand for them,
/// which another release may have worded otherwise. Returns their number.
size_t takeKnown(std::vector<Finding> &Findings, Baseline &Known,
                 Places &Where);

Error writeBaseline(StringRef Path, const Baseline &Entries);
Expected<Baseline> readBaseline(StringRef Path);

/// The first name that \p Message quotes, which is that of its pointer.
StringRef subjectOf(StringRef Message);

} // namespace clang::tidy::d3d12::audit

#endif
