#include "tools/audit/report/Triage.h"
#include "tools/audit/input/Authorship.h"
#include "tools/audit/report/Reach.h"

namespace clang::tidy::d3d12::audit {

namespace fs = llvm::sys::fs;

Error Triage::prepare() {
  return R.Baseline.empty() ? Error::success()
                            : readBaseline(R.Baseline).moveInto(Known);
}

Error Triage::keepNew(std::vector<Finding> &Findings, const Audit &Run,
                      Totals &Counts) {
  addFingerprints(Findings, Where);
  const size_t All = Findings.size();
  llvm::erase_if(Findings,
                 [&](const Finding &F) { return Others.has(F.Main.File); });
  Counts.OfOthers = All - Findings.size();
  for (Finding &F : Findings)
    if ((F.Does == Harm::Leaks || F.Does == Harm::LeaksInLoop ||
         F.Does == Harm::LeaksOnFailure || F.Does == Harm::LeaksOnThrow) &&
        isTestPath(pathBelow(P.Root, F.Main.File).value_or("")))
      F.Does = Harm::LeaksInTest;
  if (Error E = obeyFolders(Findings))
    return E;
  if (R.WriteBaseline.empty()) {
    Counts.InBaseline = takeKnown(Findings, Known, Where);
    return Error::success();
  }
  Counts.InBaseline = Findings.size();
  return renewBaseline(std::exchange(Findings, {}), Run);
}

/// The checks ran as each source's folder says. Its headers have their own.
Error Triage::obeyFolders(std::vector<Finding> &Findings) {
  for (Finding &F : std::exchange(Findings, {})) {
    auto Own = P.Config->of(F.Main.File);
    if (!Own)
      return Own.takeError();
    if (F.IsRemark ? Own->Enabled.none() : !contains(Own->Enabled, F.Check))
      continue;
    if (Error E = withholdIfSwitchedOff(F))
      return E;
    Findings.push_back(std::move(F));
  }
  return Error::success();
}

Error Triage::withholdIfSwitchedOff(Finding &F) {
  for (const tooling::Replacement &Edit : F.Edits) {
    // Their configuration is not the user's to mend.
    if (Others.has(Edit.getFilePath()))
      continue;
    auto Own = P.Config->of(Edit.getFilePath());
    if (!Own)
      return Own.takeError();
    if (Own->Enabled.none()) {
      F.Notes.push_back(
          {Edit.getFilePath().str(), Edit.getOffset(), SwitchedOffNote.str()});
      F.Edits.clear();
      break;
    }
  }
  return Error::success();
}

/// An entry of the old baseline goes only if the run shows it to be mended.
Error Triage::renewBaseline(std::vector<Finding> Findings, const Audit &Run) {
  const Reach Seen(Run, *P.Files, Where, [&](StringRef File) {
    if (Others.has(File))
      return CheckSet();
    auto Own = P.Config->of(File);
    return errorToBool(Own.takeError()) ? CheckSet() : Own->Enabled;
  });
  Baseline Entries, Old;
  if (uint64_t Size = 0; fs::is_regular_file(R.WriteBaseline) &&
                         !fs::file_size(R.WriteBaseline, Size) && Size)
    if (Error E = readBaseline(R.WriteBaseline).moveInto(Old)) {
      const std::string Why = toString(std::move(E));
      if (!Seen.isWhole())
        return createStringError(
            Why + "; a partial run cannot replace it, so mend or delete it");
      note() << "replacing " << Why << "\n";
    }
  for (const Finding &F : Findings)
    Entries.push_back(toEntry(F, Where));
  takeKnown(Findings, Old, Where);
  llvm::erase_if(Old, [&](const BaselineEntry &E) { return Seen.covers(E); });
  if (!Old.empty())
    note() << "the baseline keeps " << counted(Old.size(), "earlier finding")
           << " that this run could not have made again\n";
  llvm::append_range(Entries, Old);
  return writeBaseline(R.WriteBaseline, Entries);
}

} // namespace clang::tidy::d3d12::audit
