#include "checks/Session.h"
#include "checks/EditorScope.h"
#include "checks/Visibility.h"
#include "checks/project/Appraisal.h"
#include "checks/project/Export.h"
#include "checks/rewrite/Losses.h"
#include "checks/unit/Execution.h"
#include "clang-tidy/ClangTidyDiagnosticConsumer.h"
#include "clang/Basic/SourceManager.h"

namespace clang::tidy::d3d12 {

std::shared_ptr<Session> Session::join(Check Which, ClangTidyContext &Tidy) {
  // The checks for a file are made one after the other, on one thread.
  static thread_local std::weak_ptr<Session> Latest;
  std::shared_ptr<Session> Joined = Latest.lock();
  if (!Joined || &Joined->Tidy != &Tidy || Joined->HasRun ||
      Joined->Enabled[unsigned(Which)])
    Latest = Joined = std::make_shared<Session>(Tidy);
  Joined->Enabled.set(unsigned(Which));
  return Joined;
}

void Session::run(ASTContext &Context) {
  if (std::exchange(HasRun, true) || HasBadOption)
    return;
  ProjectScope *Project = ProjectScope::current();
  std::optional<EditorScope> Editor;
  if (!Project && Tidy.areDiagsSelfContained() &&
      Editor.emplace(Context, Seen).isOutOfDate())
    return;
  UnitAnalysis Unit(Context, Opts, Seen,
                    Project ? importerFor(*Project) : nullptr);
  Visibility Shown(Context.getSourceManager(), Tidy);
  Remarks = Unit.GivenUp;

  std::vector<Finding> Findings = Unit.Findings;
  // No other file of a project can name a field of this one's own struct.
  for (const auto &[Key, Facts] : Unit.Storage.Storage)
    if (!Project || !Facts.is(StorageFacts::Shared))
      judgeStorage(Unit.Storage, Key,
                   /*WholeProject=*/Project && Facts.is(StorageFacts::InStruct),
                   Findings);
  auto IsEnabled = [&](Check Which) { return Enabled[unsigned(Which)]; };
  if (Project) {
    Project->Report.Program = programOf(Unit, Findings, IsEnabled);
    noteSilences(Project->Report.Program, Context.getSourceManager(),
                 [&](Check Which, SourceLocation Loc) {
                   return Shown.isShown(Which, Loc);
                 });
  } else if (!Unit.Index.WithPointers.empty()) {
    const vm::Program Program = programOf(Unit, Findings, IsEnabled);
    auto InTurn = [](size_t Count, llvm::function_ref<void(size_t)> Task) {
      for (size_t Index = 0; Index != Count; ++Index)
        Task(Index);
    };
    llvm::append_range(
        Findings,
        execute(vm::Linked(&Program),
                {/*IsWhole=*/false, [](StringRef, StringRef) { return false; }},
                InTurn));
    noteLosses(Findings, Unit.Storage);
  }
  for (Finding &Each : Findings) {
    if (!Enabled[unsigned(Each.Which)] && Each.Otherwise)
      Each.Which = *Each.Otherwise;
    const auto Facts = Unit.Storage.Storage.find(Each.Subject);
    // The merge of all files plans the rewrite of what they share.
    if (Project && Facts != Unit.Storage.Storage.end() &&
        Facts->second.is(StorageFacts::Shared))
      Each.Subject.clear();
  }
  llvm::erase_if(Findings, [&](const Finding &Each) {
    return !Enabled[unsigned(Each.Which)] || (Editor && !Editor->shows(Each));
  });
  sortAndMerge(Findings);
  for (Finding &Each : Findings) {
    addRemedy(Each);
    if (Project)
      appraise(Each, Unit.Storage, Project->Report.Appraised);
    Warnings.push_back({std::move(Each)});
  }
  Carried Mended = dealFixes(Warnings, Unit, Shown,
                             Project                        ? Applier::Audit
                             : Tidy.areDiagsSelfContained() ? Applier::Editor
                                                            : Applier::Tidy);

  if (!Project)
    return;
  exportUnit(Unit, std::move(Mended), Project->Report,
             [&](Check Which, const Position &Where) {
               return Enabled[unsigned(Which)] &&
                      Shown.isShown(Which, Where.Loc);
             });
  // The audit has no other checks, for whose matchers Clang would walk the
  // code.
  Context.setTraversalScope({});
}

} // namespace clang::tidy::d3d12
