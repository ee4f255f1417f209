#include "checks/project/Project.h"
#include "checks/project/Appraisal.h"
#include "checks/project/Json.h"
#include "checks/project/SharedFixes.h"
#include "checks/rewrite/Losses.h"
#include "checks/unit/Execution.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SHA256.h"

namespace clang::tidy::d3d12 {

static thread_local ProjectScope *Current = nullptr;

ProjectScope::ProjectScope(const ProjectKnowledge &Knowledge,
                           FileReport &Report)
    : Knowledge(Knowledge), Report(Report) {
  Current = this;
}
ProjectScope::~ProjectScope() { Current = nullptr; }
ProjectScope *ProjectScope::current() { return Current; }

std::string ProjectKnowledge::digestFor(const FileReport &Report) const {
  std::string Answers;
  for (const std::string &Signature : llvm::make_first_range(Report.Asked)) {
    if (const auto Found = Contracts.find(Signature); Found != Contracts.end())
      Answers += llvm::formatv("{0}={1};", Signature, Found->second);
    if (const auto Found = Doubted.find(Signature); Found != Doubted.end())
      Answers += llvm::formatv("{0}?{1};", Signature, toJson(Found->second));
  }
  return Answers.empty() ? ""
                         : llvm::toHex(llvm::SHA256::hash(
                               llvm::arrayRefFromStringRef(Answers)));
}

ProjectKnowledge mergeKnowledge(llvm::ArrayRef<FileReport> Reports,
                                UnparsedText Failed) {
  ProjectKnowledge Knowledge;
  // The programs of one project may each define a function of the same name.
  std::set<std::string> Unusable;
  std::map<std::string, std::string> Asked;
  for (const FileReport &Report : Reports) {
    for (const auto &[Signature, Known] : Report.Defined)
      if (Known.getAsNull() ||
          Knowledge.Contracts.try_emplace(Signature, Known).first->second !=
              Known)
        Unusable.insert(Signature);
    for (const auto &[Key, Each] : Report.Doubted)
      Knowledge.Doubted[Key] |= Each;
    Failed.Words.insert(Report.UnreadOutside.begin(),
                        Report.UnreadOutside.end());
    Asked.insert(Report.Asked.begin(), Report.Asked.end());
  }
  for (const auto &[Key, Name] : Asked)
    if (!Knowledge.Contracts.count(Key) && !Unusable.count(Key) &&
        Failed.mayName(Name))
      Knowledge.Doubted[Key] |= Doubts::aboutAll();
  for (const std::string &Signature : Unusable)
    Knowledge.Contracts.erase(Signature);
  return Knowledge;
}

static tooling::DiagnosticMessage messageAt(const Position &Where,
                                            StringRef Text) {
  tooling::DiagnosticMessage Message(Text);
  Message.FilePath = Where.File;
  Message.FileOffset = Where.Offset;
  return Message;
}

MergedReports mergeReports(llvm::ArrayRef<FileReport> Reports,
                           const UnparsedText &Unparsed, vm::ForEach Run) {
  StorageTable Table;
  std::map<Position, unsigned> Silenced;
  SharedFixes Fixes;
  llvm::StringSet<> Unread;
  for (const FileReport &Report : Reports) {
    Unread.insert(Report.Unread.begin(), Report.Unread.end());
    const std::optional<UnitFacts> Facts = unitFromJson(Report.Storage);
    if (!Facts)
      continue;
    Table.merge(Facts->Table);
    for (const Silence &Each : Facts->Silences)
      Silenced[Each.Where] |= Each.Checks;
    Fixes.merge(*Facts);
  }

  // A file that did not parse may be the one that releases it.
  auto NoteUnparsed = [&](bool WithNamesakes) {
    for (StorageFacts &Facts : llvm::make_second_range(Table.Storage))
      if (Unparsed.mayName(Facts.Name, WithNamesakes || Facts.isGlobal()
                                           ? ""
                                           : Facts.Declared.File))
        Facts.Flags |= StorageFacts::Moved | StorageFacts::FilledUnknown;
  };
  NoteUnparsed(/*WithNamesakes=*/false);
  Table.noteUnread(
      [&](const std::string &Name) { return Unread.contains(Name); });
  std::vector<Finding> Findings;
  for (const auto &[Key, Facts] : Table.Storage)
    if (Facts.is(StorageFacts::Shared))
      judgeStorage(Table, Key, /*WholeProject=*/true, Findings);
  vm::Program Known;
  noteReported(Known, Findings);
  std::vector<const vm::Program *> Programs{&Known};
  for (const FileReport &Report : Reports)
    Programs.push_back(&Report.Program);
  const vm::Linked Code(Programs);
  auto MayName = [&](StringRef Name, StringRef File) {
    return Unparsed.mayName(Name, File);
  };
  const vm::Sight Seen{/*IsWhole=*/true, MayName};
  llvm::append_range(Findings, execute(Code, Seen, Run));
  noteLosses(Findings, Table);
  llvm::erase_if(Findings, [&](const Finding &F) {
    return Silenced[F.Where] >> unsigned(F.Which) & 1;
  });
  sortAndMerge(Findings);

  // Another configuration may have a namesake read the declaration.
  NoteUnparsed(/*WithNamesakes=*/true);
  Fixes.plan(Findings, Table, Unparsed);
  MergedReports Merged;
  for (const auto &[At, Why] : Fixes.withdrawn(Table)) {
    tooling::Diagnostic &New =
        Merged.Withdrawn.emplace_back("", tooling::Diagnostic::Warning, "");
    New.Message = messageAt(At, "");
    New.Notes = {messageAt(Why.Where, Why.Text)};
  }
  for (Finding &Each : Findings) {
    addRemedy(Each);
    appraise(Each, Table, Merged.Appraised);
    tooling::Diagnostic &New = Merged.Diagnostics.emplace_back(
        checkName(Each.Which), tooling::Diagnostic::Warning, "");
    New.Message = messageAt(Each.Where, Each.Text);
    for (const Note &Step : Each.Notes)
      New.Notes.push_back(messageAt(Step.Where, Step.Text));
    const Plan *Fix = Fixes.of(Each);
    if (const std::optional<Note> &Why = Fix ? Fix->Refusal : Each.Refusal)
      New.Notes.push_back(
          messageAt(Why->Where, Fixes.reasonFor(Each, Why->Text)));
    else if (Fix)
      for (const Edit &Change : flatten(*Fix).value_or(Edits()))
        llvm::cantFail(New.Message.Fix[Change.Begin.File].add(
            {Change.Begin.File, Change.Begin.Offset, Change.Length,
             Change.Text}));
  }
  mergeAppraisals(Reports, Code, Seen, Merged.Appraised);
  return Merged;
}

} // namespace clang::tidy::d3d12
