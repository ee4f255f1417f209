// Which of the files that a source reads are reported on.

#ifndef D3D12_TIDY_TOOLS_AUDIT_ANALYSIS_HEADERFILTER_H
#define D3D12_TIDY_TOOLS_AUDIT_ANALYSIS_HEADERFILTER_H

#include "tools/audit/analysis/Analyse.h"
#include "llvm/Support/Regex.h"

namespace clang::tidy::d3d12::audit {

/// As clang-tidy's, which however takes the parts of a unity file for headers.
class HeaderFilter {
public:
  HeaderFilter(const Unit &U, Snapshot &Files);

  /// \p Name is the file's as the compiler has it, which the patterns are for.
  bool passes(StringRef Name) const;

private:
  const Unit &U;
  Snapshot &Files;
  llvm::StringSet<> Sources;
  std::optional<llvm::Regex> Include, Exclude;
};

} // namespace clang::tidy::d3d12::audit

#endif
