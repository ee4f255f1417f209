// The report for code scanning services.

#ifndef D3D12_TIDY_TOOLS_AUDIT_REPORT_SARIF_H
#define D3D12_TIDY_TOOLS_AUDIT_REPORT_SARIF_H

#include "tools/audit/analysis/Audit.h"
#include "tools/audit/report/Places.h"

namespace clang::tidy::d3d12::audit {

/// SARIF 2.1.0. Clang's own writer has no fixes or relative locations.
json::Value toSarif(ArrayRef<Finding> Findings, ArrayRef<Failure> Failures,
                    Places &Where);

} // namespace clang::tidy::d3d12::audit

#endif
