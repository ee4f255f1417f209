// The report for people.

#ifndef D3D12_TIDY_TOOLS_AUDIT_REPORT_TEXT_H
#define D3D12_TIDY_TOOLS_AUDIT_REPORT_TEXT_H

#include "tools/audit/analysis/Finding.h"
#include "tools/audit/report/Places.h"

namespace clang::tidy::d3d12::audit {

/// As in "1 file" and "2 files".
std::string counted(size_t Count, StringRef Noun);

/// In Clang's format, with the source lines.
void printFindings(raw_ostream &OS, ArrayRef<Finding> Findings, Places &Where);

struct Totals {
  size_t Analysed = 0, Failed = 0, InBaseline = 0, OfOthers = 0;
};

/// Counts by check and by file.
void printCounts(raw_ostream &OS, ArrayRef<Finding> Findings, Places &Where);

/// The last line.
void printTotals(raw_ostream &OS, ArrayRef<Finding> Findings,
                 const Totals &Run);

} // namespace clang::tidy::d3d12::audit

#endif
