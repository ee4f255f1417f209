// Where the absence of a finding shows that there is none.

#ifndef D3D12_TIDY_TOOLS_AUDIT_REPORT_REACH_H
#define D3D12_TIDY_TOOLS_AUDIT_REPORT_REACH_H

#include "checks/CheckNames.h"
#include "tools/audit/analysis/Audit.h"
#include "tools/audit/report/Baseline.h"

namespace clang::tidy::d3d12::audit {

class Reach {
public:
  /// \p ReportedOn gives the checks whose findings in a file are not hidden.
  Reach(const Audit &Run, Snapshot &Files, Places &Where,
        std::function<CheckSet(StringRef File)> ReportedOn);

  /// Whether all sources were analysed, and all of each.
  bool isWhole() const { return IsWhole; }

  /// Whether the run would have made the finding, if it were still there.
  bool covers(const BaselineEntry &Entry) const;

private:
  struct File {
    std::string Path;
    /// Those that the sources which read it have run on it.
    CheckSet Checks;
    /// Whether one of those sources was not analysed, or lacks a callee.
    bool InDoubt = false;
    llvm::StringSet<> UnfinishedFunctions;
    std::set<StringRef> InactiveText;
  };

  File &fileAt(StringRef Path);

  Snapshot &Files;
  Places &Where;
  std::function<CheckSet(StringRef)> ReportedOn;
  /// By their names in a baseline.
  llvm::StringMap<File> Read;
  llvm::StringMap<File *> ByPath;
  bool IsWhole = true;
};

} // namespace clang::tidy::d3d12::audit

#endif
