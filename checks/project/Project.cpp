#include "checks/project/Project.h"
#include "checks/project/Json.h"
#include "checks/rewrite/Plan.h"
#include "clang/Basic/CharInfo.h"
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

static llvm::json::Value toJSON(const Doubts &Each) {
  return llvm::json::Object{{"may take", Each.MayTake},
                            {"unknown", Each.Unknown}};
}

static bool fromJSON(const llvm::json::Value &Value, Doubts &Each,
                     llvm::json::Path Path) {
  llvm::json::ObjectMapper Members(Value, Path);
  return Members && Members.map("may take", Each.MayTake) &&
         Members.map("unknown", Each.Unknown);
}

llvm::json::Value toJSON(const FileReport &Report) {
  llvm::json::Object Defined, Doubted, Asked;
  for (const auto &[Signature, Known] : Report.Defined)
    Defined[Signature] = Known;
  for (const auto &[Key, Each] : Report.Doubted)
    Doubted[Key] = toJSON(Each);
  for (const auto &[Key, Name] : Report.Asked)
    Asked[Key] = Name;
  return llvm::json::Object{{"defined", std::move(Defined)},
                            {"doubted", std::move(Doubted)},
                            {"asked", std::move(Asked)},
                            {"storage", Report.Storage}};
}

bool fromJSON(const llvm::json::Value &Value, FileReport &Report,
              llvm::json::Path Path) {
  llvm::json::ObjectMapper Members(Value, Path);
  if (!Members || !Members.map("asked", Report.Asked) ||
      !Members.map("doubted", Report.Doubted))
    return false;
  const llvm::json::Object *Defined = Value.getAsObject()->getObject("defined");
  const llvm::json::Value *Storage = Value.getAsObject()->get("storage");
  if (!Defined || !Storage)
    return false;
  for (const auto &Entry : *Defined)
    Report.Defined.insert_or_assign(Entry.first.str(), Entry.second);
  Report.Storage = *Storage;
  return true;
}

std::string ProjectKnowledge::digestFor(const FileReport &Report) const {
  std::string Answers;
  for (const std::string &Signature : llvm::make_first_range(Report.Asked)) {
    if (const auto Found = Summaries.find(Signature); Found != Summaries.end())
      Answers += llvm::formatv("{0}={1};", Signature, Found->second);
    if (const auto Found = Doubted.find(Signature); Found != Doubted.end())
      Answers += llvm::formatv("{0}?{1};", Signature, toJSON(Found->second));
  }
  return Answers.empty() ? ""
                         : llvm::toHex(llvm::SHA256::hash(
                               llvm::arrayRefFromStringRef(Answers)));
}

static bool hasWord(StringRef Text, StringRef Word) {
  for (size_t At = Text.find(Word); At != StringRef::npos;
       At = Text.find(Word, At + 1)) {
    const size_t End = At + Word.size();
    if ((At == 0 || !isAsciiIdentifierContinue(Text[At - 1])) &&
        (End == Text.size() || !isAsciiIdentifierContinue(Text[End])))
      return true;
  }
  return false;
}

static bool isNamedIn(llvm::ArrayRef<std::string> Texts, StringRef Name) {
  return !Name.empty() && llvm::any_of(Texts, [&](StringRef Text) {
    return hasWord(Text, Name);
  });
}

ProjectKnowledge mergeKnowledge(llvm::ArrayRef<FileReport> Reports,
                                llvm::ArrayRef<std::string> TextOfFailedFiles) {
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
    Asked.insert(Report.Asked.begin(), Report.Asked.end());
  }
  for (const auto &[Key, Name] : Asked)
    if (!Knowledge.Summaries.count(Key) && !Unusable.count(Key) &&
        isNamedIn(TextOfFailedFiles, Name))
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
                       llvm::ArrayRef<std::string> Unparsed,
                       const Position &Where, tooling::Diagnostic &To) {
  Plan &Changes = Rewrite.Changes;
  for (const auto &[Key, Name] : llvm::zip(Rewrite.Keys, Rewrite.Names)) {
    if (isNamedIn(Unparsed, Name))
      Changes.refuse(refusal(Reason::Unparsed, Name, Where));
    if (const auto Facts = Table.Storage.find(Key);
        Facts != Table.Storage.end() && Table.mayHandOver(Facts->second))
      Changes.refuse(refusal(Reason::MayHandOver, Name, Where));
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

std::vector<tooling::Diagnostic>
mergeReports(llvm::ArrayRef<FileReport> Reports,
             llvm::ArrayRef<std::string> TextOfUnparsedFiles) {
  StorageTable Table;
  std::map<Position, unsigned> Silenced;
  // By the first key of each group, and that key by each of the others.
  std::map<std::string, SharedRewrite> Rewrites;
  std::map<std::string, std::string> GroupOf;
  for (const FileReport &Report : Reports) {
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
    if (isNamedIn(TextOfUnparsedFiles, Facts.Name))
      Facts.Flags |= StorageFacts::Moved | StorageFacts::FilledUnknown;
  }
  std::vector<Finding> Findings;
  for (const auto &[Key, Facts] : Table.Storage)
    if (Facts.is(StorageFacts::Shared))
      judgeStorage(Table, Key, /*WholeProject=*/true, Findings);
  llvm::erase_if(Findings, [&](const Finding &F) {
    return Silenced[F.Where] >> unsigned(F.Which) & 1;
  });
  sortAndMerge(Findings);

  std::vector<tooling::Diagnostic> Diagnostics;
  for (const Finding &Each : Findings) {
    tooling::Diagnostic &New = Diagnostics.emplace_back(
        checkName(Each.Which), tooling::Diagnostic::Warning, "");
    New.Message = messageAt(Each.Where, Each.Text);
    for (const Note &Step : Each.Notes)
      New.Notes.push_back(messageAt(Step.Where, Step.Text));
    if (auto Rewrite = isCuredByRewrite(Each)
                           ? Rewrites.extract(GroupOf[Each.Subject])
                           : decltype(Rewrites)::node_type())
      addRewrite(std::move(Rewrite.mapped()), Table, TextOfUnparsedFiles,
                 Each.Where, New);
  }
  return Diagnostics;
}

} // namespace clang::tidy::d3d12
