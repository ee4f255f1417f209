// The report for people.

#ifndef D3D12_TIDY_TOOLS_AUDIT_REPORT_TEXT_H
#define D3D12_TIDY_TOOLS_AUDIT_REPORT_TEXT_H

#include "tools/audit/report/Places.h"
#include "tools/audit/report/Warnings.h"

namespace clang::tidy::d3d12::audit {

/// In Clang's format, with the source lines. After faults, advice is given in
/// brief, and only with \p AllAdvice all of it.
void printWarnings(raw_ostream &OS, ArrayRef<Warning> Warnings, bool AllAdvice,
                   Places &Where);

struct Totals {
  size_t Analysed = 0, Failed = 0, InBaseline = 0, OfOthers = 0;
};

/// Counts by severity, the worst warnings, and counts by check and by file.
void printSummary(raw_ostream &OS, ArrayRef<Warning> Warnings, Places &Where);

/// The last line.
void printTotals(raw_ostream &OS, ArrayRef<Warning> Warnings,
                 const Totals &Run);

} // namespace clang::tidy::d3d12::audit

#endif
