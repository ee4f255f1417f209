// How much a finding matters.

#ifndef D3D12_TIDY_TOOLS_AUDIT_REPORT_SEVERITY_H
#define D3D12_TIDY_TOOLS_AUDIT_REPORT_SEVERITY_H

#include "checks/report/Harm.h"
#include "tools/audit/Support.h"

namespace clang::tidy::d3d12::audit {

/// The worst first.
enum class Severity : uint8_t { Critical, High, Medium, Low, Advice };

struct SeverityInfo {
  StringRef Name, Covers;
  /// SARIF's level, and its rank from 0 to 100.
  StringRef Level;
  int Rank;
};
/// In the order of Severity.
inline constexpr SeverityInfo AllSeverities[] = {
    {"critical", "memory corruption and GPU faults", "error", 100},
    {"high", "leaks on a success path or in a loop", "warning", 75},
    {"medium", "leaks and crashes on a failure path", "warning", 50},
    {"low", "leaks that happen once, or as the program ends", "note", 25},
    {"advice", "raw pointers that could be smart ones", "note", 0}};

Severity severityOf(Harm Does);
inline const SeverityInfo &infoOf(Severity Which) {
  return AllSeverities[unsigned(Which)];
}

/// As in "high severity: it leaks in a loop".
std::string explain(Harm Does);

} // namespace clang::tidy::d3d12::audit

#endif
