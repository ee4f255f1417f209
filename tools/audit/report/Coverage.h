// How much of the code was analysed, and what stood in the way of the rest.

#ifndef D3D12_TIDY_TOOLS_AUDIT_REPORT_COVERAGE_H
#define D3D12_TIDY_TOOLS_AUDIT_REPORT_COVERAGE_H

#include "tools/audit/analysis/Audit.h"
#include "tools/audit/report/Places.h"
#include <set>

namespace clang::tidy::d3d12::audit {

class CoverageReport {
public:
  /// Leaves out the files for which \p IsHidden holds.
  CoverageReport(const Audit &Run, llvm::function_ref<bool(StringRef)> IsHidden,
                 Places &Where);

  /// Whether all code that the commands select was analysed.
  bool isComplete() const { return Failures.empty() && Causes.empty(); }

  /// With \p Verbose, every function that was not analysed is named.
  void print(raw_ostream &OS, bool UsesWindowsHeaders, bool Verbose) const;

  /// The sources that were analysed in part, or not at all.
  std::vector<Failure> Failures;
  size_t Files = 0, FailedFiles = 0;

private:
  /// The places that one thing comes from, in order.
  using Tally = std::map<std::string, std::set<std::string>>;

  void addUnit(const Audit &Run, size_t Index);
  void addInactive(ArrayRef<const Unit *> Units,
                   llvm::function_ref<bool(StringRef)> IsHidden);
  std::string place(StringRef File, unsigned Line) const;

  Places &Where;
  size_t Functions = 0, Analysed = 0;
  Tally Causes, Headers, Macros;
};

} // namespace clang::tidy::d3d12::audit

#endif
