// A diagnostic that has outlived its parse.

#include "tools/audit/analysis/Finding.h"

namespace clang::tidy::d3d12::audit {

Finding toFinding(const tooling::Diagnostic &Diagnostic, StringRef Directory,
                  Snapshot &Files) {
  auto Canonical = [&](StringRef Path) {
    return Path.empty() ? "" : Files.canonical(absolutePath(Path, Directory));
  };
  auto Convert = [&](const tooling::DiagnosticMessage &M) {
    return Message{Canonical(M.FilePath), M.FileOffset, M.Message};
  };
  Finding F;
  F.Main = Convert(Diagnostic.Message);
  F.Check = Diagnostic.DiagnosticName;
  F.IsRemark = Diagnostic.DiagLevel == tooling::Diagnostic::Remark;
  for (const tooling::DiagnosticMessage &Note : Diagnostic.Notes)
    F.Notes.push_back(Convert(Note));
  for (const auto &InFile : Diagnostic.Message.Fix) {
    std::string File = Canonical(InFile.getKey());
    for (const tooling::Replacement &R : InFile.getValue())
      F.Edits.emplace_back(File, R.getOffset(), R.getLength(),
                           R.getReplacementText());
  }
  llvm::sort(F.Edits);
  return F;
}

void sortAndMerge(std::vector<Finding> &Findings) {
  auto Order = [](const Finding &F) {
    return std::tuple_cat(F.key(), std::tie(F.Notes, F.Edits, F.Function));
  };
  llvm::sort(Findings, [&](auto &A, auto &B) { return Order(A) < Order(B); });
  std::vector<Finding> Merged;
  for (Finding &F : Findings) {
    if (Merged.empty() || Merged.back().key() != F.key()) {
      Merged.push_back(std::move(F));
      continue;
    }
    Finding &Kept = Merged.back();
    if (Kept.Edits.empty() || Kept.Edits == F.Edits)
      continue;
    if (F.Edits.empty()) { // It has the reason.
      Kept = std::move(F);
      continue;
    }
    Kept.Edits.clear();
    Kept.Notes.push_back({F.Main.File, F.Main.Offset,
                          "no fix offered: this code needs different edits "
                          "under different compile commands"});
  }
  Findings = std::move(Merged);
}

} // namespace clang::tidy::d3d12::audit
