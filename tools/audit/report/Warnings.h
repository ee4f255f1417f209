// Findings as people read them.

#ifndef D3D12_TIDY_TOOLS_AUDIT_REPORT_WARNINGS_H
#define D3D12_TIDY_TOOLS_AUDIT_REPORT_WARNINGS_H

#include "tools/audit/analysis/Finding.h"
#include "tools/audit/report/Severity.h"

namespace clang::tidy::d3d12::audit {

/// The findings that have one variable and one cause.
struct Warning {
  /// The first of the worst.
  const Finding *Lead;
  std::vector<const Finding *> Others;

  Severity severity() const { return severityOf(Lead->Does); }
  bool isAdvice() const {
    return severity() == Severity::Advice && !Lead->IsRemark;
  }
};

/// The worst first, and then in the order of \p Findings.
std::vector<const Finding *> bySeverity(ArrayRef<Finding> Findings);

/// In the same order.
std::vector<Warning> toWarnings(ArrayRef<Finding> Findings);

} // namespace clang::tidy::d3d12::audit

#endif
