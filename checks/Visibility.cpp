#include "checks/Visibility.h"
#include "checks/CheckNames.h"
#include "checks/Compat.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Tooling/Core/Diagnostic.h"

namespace clang::tidy::d3d12 {

Visibility::Visibility(SourceManager &SM, const ClangTidyContext &Tidy)
    : SM(SM), Tidy(Tidy) {}

bool Visibility::mayEdit(StringRef File) {
  const auto [Known, IsNew] = Editable.try_emplace(File);
  if (IsNew)
    Known->second =
        enabledChecks(Tidy.getOptionsForFile(File).Checks.value_or("")).any();
  return Known->second;
}

void Visibility::HandleDiagnostic(DiagnosticsEngine::Level Level,
                                  const Diagnostic &Info) {
  SmallVector<tooling::Diagnostic, 1> Errors;
  Suppressed =
      NoLint.shouldSuppress(Level, Info, checkName(Asked), Errors,
                            /*AllowIO=*/true, /*EnableNoLintBlocks=*/true);
}

bool Visibility::isShown(Check Which, SourceLocation Loc) {
  const ArrayRef<FileFilter> LineFilter = Tidy.getGlobalOptions().LineFilter;
  const unsigned Line = SM.getExpansionLineNumber(Loc);
  const auto *Filter = llvm::find_if(LineFilter, [&](const FileFilter &Each) {
    return SM.getFilename(Loc).ends_with(Each.Name);
  });
  if (!LineFilter.empty() &&
      (Filter == LineFilter.end() ||
       (!Filter->LineRanges.empty() &&
        llvm::none_of(Filter->LineRanges, [&](auto Range) {
          return Range.first <= Line && Line <= Range.second;
        }))))
    return false;

  // The NOLINT reader wants a diagnostic, which only an engine can make.
  DiagnosticsEngine Engine(llvm::makeIntrusiveRefCnt<DiagnosticIDs>(),
                           diagnosticOptions(SM.getDiagnostics()), this,
                           /*ShouldOwnClient=*/false);
  Engine.setSourceManager(&SM);
  Asked = Which;
  Engine.Report(Loc,
                Engine.getCustomDiagID(DiagnosticsEngine::Warning, "probe"));
  return !Suppressed;
}

} // namespace clang::tidy::d3d12
