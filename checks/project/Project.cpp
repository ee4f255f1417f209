#include "checks/project/Project.h"
#include "checks/lifecycle/Loans.h"
#include "checks/project/Appraisal.h"
#include "checks/project/Json.h"
#include "checks/rewrite/Plan.h"
#include "checks/timeline/Judge.h"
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
    if (const auto Found = Summaries.find(Signature); Found != Summaries.end())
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
          Knowledge.Summaries.try_emplace(Signature, Known).first->second !=
              Known)
        Unusable.insert(Signature);
    for (const auto &[Key, Each] : Report.Doubted)
      Knowledge.Doubted[Key] |= Each;
    Failed.Words.insert(Report.UnreadOutside.begin(),
                        Report.UnreadOutside.end());
    Asked.insert(Report.Asked.begin(), Report.Asked.end());
  }
  for (const auto &[Key, Name] : Asked)
    if (!Knowledge.Summaries.count(Key) && !Unusable.count(Key) &&
        Failed.mayName(Name))
      Knowledge.Doubted[Key] |= Doubts::aboutAll();
  for (const std::string &Signature : Unusable)
    Knowledge.Summaries.erase(Signature);
  return Knowledge;
}

static tooling::DiagnosticMessage messageAt(const Position &Where,
                                            StringRef Text) {
  tooling::DiagnosticMessage Message(Text);
  Message.FilePath = Where.File;
  Message.FileOffset = Where.Offset;
  return Message;
}

/// Adds the fix, or the reason why there is none.
static void addRewrite(SharedRewrite Rewrite, const StorageTable &Table,
                       const UnparsedText &Unparsed, const Position &Where,
                       tooling::Diagnostic &To) {
  Plan &Changes = Rewrite.Changes;
  for (const auto &[Key, Name] : llvm::zip(Rewrite.Keys, Rewrite.Names)) {
    if (Unparsed.mayName(Name))
      Changes.refuse(refusal(Reason::Unparsed, Name, Where));
    const auto Facts = Table.Storage.find(Key);
    if (Facts == Table.Storage.end())
      continue;
    if (Facts->second.is(StorageFacts::Unread))
      Changes.refuse(refusal(Reason::NearGap, Name, Where));
    if (Table.mayHandOver(Facts->second))
      Changes.refuse(refusal(Reason::MayHandOver, Name, Where));
    if (mayLiveOnLeak(Table, Key, /*WholeProject=*/true))
      Changes.refuse(refusal(Reason::Lent, Name, Where));
  }
  std::optional<Edits> All = flatten(Changes);
  if (!All)
    Changes.refuse(refusal(Reason::Disagrees, Rewrite.Names.front(), Where));
  if (Changes.Refusal) {
    To.Notes.push_back(
        messageAt(Changes.Refusal->Where, Changes.Refusal->Text));
    return;
  }
  llvm::append_range(*All, Rewrite.Includes);
  for (const Edit &Each : *All)
    llvm::cantFail(To.Message.Fix[Each.Begin.File].add(
        {Each.Begin.File, Each.Begin.Offset, Each.Length, Each.Text}));
}

static std::vector<Finding> judgePrograms(llvm::ArrayRef<FileReport> Reports,
                                          const UnparsedText &Unparsed) {
  std::vector<const gpu::Program *> Programs;
  for (const FileReport &Report : Reports)
    Programs.push_back(&Report.Program);
  return gpu::judge(Programs, {/*IsWhole=*/true, [&](StringRef Name) {
                                 return Unparsed.mayName(Name);
                               }});
}

MergedReports mergeReports(llvm::ArrayRef<FileReport> Reports,
                           const UnparsedText &Unparsed) {
  StorageTable Table;
  std::map<Position, unsigned> Silenced;
  // By the first key of each group, and that key by each of the others.
  std::map<std::string, SharedRewrite> Rewrites;
  std::map<std::string, std::string> GroupOf;
  llvm::StringSet<> Unread;
  for (const FileReport &Report : Reports) {
    Unread.insert(Report.Unread.begin(), Report.Unread.end());
    const std::optional<UnitFacts> Facts = unitFromJson(Report.Storage);
    if (!Facts)
      continue;
    Table.merge(Facts->Table);
    for (const Silence &Each : Facts->Silences)
      Silenced[Each.Where] |= Each.Checks;
    for (const SharedRewrite &Each : Facts->Rewrites) {
      SharedRewrite &Merged =
          Rewrites.try_emplace(Each.Keys.front(), Each).first->second;
      Merged.Changes.merge(Each.Changes, Each.Names.front());
      if (Merged.Includes.empty())
        Merged.Includes = Each.Includes;
      for (const std::string &Key : Each.Keys)
        GroupOf[Key] = Each.Keys.front();
    }
  }

  for (auto &[Key, Facts] : Table.Storage) {
    // A file that did not parse may be the one that releases it.
    if (!Unparsed.mayName(Facts.Name))
      continue;
    Facts.Flags |= StorageFacts::Moved | StorageFacts::FilledUnknown;
    Facts.Driven.clear();
  }
  Table.noteUnread(
      [&](const std::string &Name) { return Unread.contains(Name); });
  std::vector<Finding> Findings;
  for (const auto &[Key, Facts] : Table.Storage)
    if (Facts.is(StorageFacts::Shared))
      judgeStorage(Table, Key, /*WholeProject=*/true, Findings);
  llvm::erase_if(Findings, [&](const Finding &F) {
    return Silenced[F.Where] >> unsigned(F.Which) & 1;
  });
  llvm::append_range(Findings, judgePrograms(Reports, Unparsed));
  sortAndMerge(Findings);

  MergedReports Merged;
  for (Finding &Each : Findings) {
    addRemedy(Each);
    appraise(Each, Table, Merged.Appraised);
    tooling::Diagnostic &New = Merged.Diagnostics.emplace_back(
        checkName(Each.Which), tooling::Diagnostic::Warning, "");
    New.Message = messageAt(Each.Where, Each.Text);
    for (const Note &Step : Each.Notes)
      New.Notes.push_back(messageAt(Step.Where, Step.Text));
    // Any finding may be the only one that is left after a baseline.
    if (const auto Rewrite = Rewrites.find(GroupOf[Each.Subject]);
        Rewrite != Rewrites.end() && isCuredByRewrite(Each))
      addRewrite(Rewrite->second, Table, Unparsed, Each.Where, New);
  }
  mergeAppraisals(Reports, Unparsed, Merged.Appraised);
  return Merged;
}

} // namespace clang::tidy::d3d12
