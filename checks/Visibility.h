#ifndef D3D12_TIDY_VISIBILITY_H
#define D3D12_TIDY_VISIBILITY_H

#include "checks/report/Finding.h"
#include "clang-tidy/ClangTidyDiagnosticConsumer.h"
#include "clang-tidy/NoLintDirectiveHandler.h"

namespace clang::tidy::d3d12 {

/// Foretells whether clang-tidy will show a warning. It drops the fix of one
/// that it hides, and that fix may have the #include that others need.
class Visibility : private DiagnosticConsumer {
public:
  Visibility(SourceManager &SM, const ClangTidyContext &Tidy);

  bool isShown(Check Which, SourceLocation Loc);
  /// Whether the folder of \p File leaves some check on. clang-tidy itself goes
  /// by the source's folder alone.
  bool mayEdit(StringRef File);

private:
  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override;

  SourceManager &SM;
  const ClangTidyContext &Tidy;
  llvm::StringMap<bool> Editable;
  NoLintDirectiveHandler NoLint;
  Check Asked = Check::RawOwnership;
  bool Suppressed = false;
};

} // namespace clang::tidy::d3d12

#endif
