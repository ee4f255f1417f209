#ifndef D3D12_TIDY_VISIBILITY_H
#define D3D12_TIDY_VISIBILITY_H

#include "checks/report/Finding.h"
#include "clang-tidy/ClangTidyOptions.h"
#include "clang-tidy/NoLintDirectiveHandler.h"

namespace clang::tidy::d3d12 {

/// Foretells whether clang-tidy will show a warning. It drops the fix of one
/// that it hides, and that fix may have the #include that others need.
class Visibility : private DiagnosticConsumer {
public:
  Visibility(SourceManager &SM, ArrayRef<FileFilter> LineFilter);

  bool isShown(Check Which, SourceLocation Loc);

private:
  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override;

  SourceManager &SM;
  ArrayRef<FileFilter> LineFilter;
  NoLintDirectiveHandler NoLint;
  Check Asked = Check::RawOwnership;
  bool Suppressed = false;
};

} // namespace clang::tidy::d3d12

#endif
