#include "checks/project/Appraisal.h"

namespace clang::tidy::d3d12 {

/// Whether \p F says that what a global is given is still there in the end.
static bool isLeftInGlobal(const Finding &F, const StorageTable &Table) {
  const auto Found = Table.Storage.find(F.Subject);
  if (F.Does || F.harm() != Harm::Leaks || Found == Table.Storage.end())
    return false;
  const StorageFacts &Facts = Found->second;
  // Any other type may be a container, which can grow.
  return Facts.Owner == Facts.Declared.File && !Facts.is(StorageFacts::Local) &&
         Facts.is(StorageFacts::Rewritable | StorageFacts::Handle) &&
         llvm::any_of(Facts.Filled, [&](const Note &Fill) {
           return !(Fill.Where < F.Where) && !(F.Where < Fill.Where);
         });
}

/// With no variable to go by, the place where its story starts stands for one.
static std::string topicOf(const Finding &F) {
  if (!F.Topic.empty())
    return F.Topic;
  if (!F.Subject.empty())
    return F.Subject + " " + F.Text;
  const Position &Start = F.Notes.empty() ? F.Where : F.Notes.front().Where;
  return Start.File + ":" + std::to_string(Start.Offset) + " " + F.Text;
}

void appraise(const Finding &F, const StorageTable &Table, Appraisals &All) {
  All[{F.Where, F.Text}] = {
      isLeftInGlobal(F, Table) ? Harm::LeaksOnce : F.harm(), topicOf(F)};
}

void mergeAppraisals(ArrayRef<FileReport> Reports, const UnparsedText &Unparsed,
                     Appraisals &All) {
  Calls Program;
  for (const FileReport &Report : Reports) {
    Program.merge(Report.Callers);
    for (const auto &[Key, Each] : Report.Appraised) {
      Harm &Worst = All.try_emplace(Key, Each).first->second.Does;
      Worst = std::min(Worst, Each.Does);
    }
  }
  auto MayBeCalled = [&](StringRef Name) { return Unparsed.mayName(Name); };
  const bool ThrowIsFatal = !Program.Entries.empty() && !Program.Catches &&
                            !Unparsed.mayName("catch");
  for (auto &[Key, Each] : All)
    if (Each.Does == Harm::LeaksOnThrow && ThrowIsFatal)
      Each.Does = Harm::LeaksAtExit;
    else if (llvm::is_contained(
                 {Harm::Leaks, Harm::LeaksOnFailure, Harm::LeaksOnThrow},
                 Each.Does) &&
             Program.runsOnce(Key.first, MayBeCalled))
      Each.Does = Harm::LeaksOnce;
}

} // namespace clang::tidy::d3d12
