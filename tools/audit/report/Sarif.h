// The report for code scanning services.

#ifndef D3D12_TIDY_TOOLS_AUDIT_REPORT_SARIF_H
#define D3D12_TIDY_TOOLS_AUDIT_REPORT_SARIF_H

#include "tools/audit/analysis/Audit.h"
#include "tools/audit/report/Places.h"

namespace clang::tidy::d3d12::audit {

struct SarifOptions {
  /// Tells this analysis from others of the same commit. May be empty.
  StringRef Category;
  /// Whether to go beyond what GitHub accepts.
  bool Unlimited = false;
};

/// SARIF 2.1.0, with the worst findings first. Returns the number of those that
/// did not fit. Clang's own writer has no fixes or relative locations.
size_t printSarif(raw_ostream &OS, ArrayRef<Finding> Findings,
                  ArrayRef<Failure> Failures, const SarifOptions &Options,
                  Places &Where);

} // namespace clang::tidy::d3d12::audit

#endif
