#include "checks/Session.h"
#include "checks/Visibility.h"
#include "checks/project/Export.h"
#include "checks/rewrite/Planner.h"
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

namespace {

/// Gives each rewrite to the warnings that are to carry it.
class FixDealer {
public:
  FixDealer(UnitAnalysis &Unit, Visibility &Shown, bool SelfContained)
      : Unit(Unit), Shown(Shown), SelfContained(SelfContained) {}

  void deal(std::vector<Warning> &Warnings) {
    std::set<std::string> Wanted;
    for (Warning &W : Warnings) {
      W.Fix = planMend(W.What.Cure, Unit);
      if (!W.Fix.empty() && !claim(W.Fix))
        W.Fix.clear();
      auto &Those = Carriers[W.What.Subject];
      if (isCuredByRewrite(W.What) && (Those.empty() || SelfContained) &&
          Shown.isShown(W.What.Which, W.What.Where.Loc)) {
        Those.push_back(&W);
        Wanted.insert(W.What.Subject);
      }
    }
    if (Wanted.empty() || !Unit.Context.getLangOpts().CPlusPlus)
      return;
    Planner Plans(Unit);
    for (const Planner::Group &Group :
         Plans.plan(Wanted, /*WholeProject=*/false))
      give(Group, Plans);
    std::vector<Edit *> All;
    for (Warning &W : Warnings) {
      for (Edit &Each : W.Fix)
        All.push_back(&Each);
      if (SelfContained)
        closeGaps(std::exchange(All, {}), Unit.Source);
    }
    closeGaps(std::move(All), Unit.Source);
    for (auto &[File, Uses] : Declarations) {
      llvm::sort(Uses.first);
      if (const std::optional<Edit> Include = Plans.Target.include(Uses.first))
        Uses.second->Fix.push_back(*Include);
    }
  }

private:
  /// Two fixes that touch the same text would both be dropped.
  bool claim(const Edits &Fix) {
    if (SelfContained)
      return true;
    for (const Edit &Each : Fix) {
      const auto Next = Claimed.lower_bound(Each);
      Edits Around{Each};
      if (Next != Claimed.end())
        Around.push_back(*Next);
      if (Next != Claimed.begin())
        Around.push_back(*std::prev(Next));
      if (Claimed.count(Each) || normalize(Around))
        return false;
    }
    Claimed.insert(Fix.begin(), Fix.end());
    return true;
  }

  void give(const Planner::Group &Group, const Planner &Plans) {
    const ValueDecl &Lead = *Plans.subjects().at(Group.Keys.front()).front();
    const Position Declared = Unit.Source.position(Lead.getBeginLoc());
    std::vector<Position> All;
    All.reserve(Group.Keys.size());
    for (const std::string &Key : Group.Keys)
      All.push_back(Unit.Source.position(
          Plans.subjects().at(Key).front()->getBeginLoc()));
    llvm::sort(All);
    std::optional<Note> Refusal = Group.Changes.Refusal;
    const Edits Fix =
        Refusal ? Edits() : flatten(Group.Changes).value_or(Edits());
    if (!Refusal && (Fix.empty() || !claim(Fix)))
      Refusal = refusal(Reason::Collides, Lead.getName(), Declared);
    for (const std::string &Key : Group.Keys)
      for (Warning *W : Carriers[Key]) {
        if (Refusal) {
          W->What.Notes.push_back(*Refusal);
          continue;
        }
        W->Fix = Fix;
        if (!SelfContained) {
          auto &[Uses, Carrier] = Declarations[Declared.File];
          llvm::append_range(Uses, All);
          Carrier = Carrier ? std::min(Carrier, W) : W;
          return;
        }
        if (const std::optional<Edit> Include = Plans.Target.include(All))
          W->Fix.push_back(*Include);
      }
  }

  UnitAnalysis &Unit;
  Visibility &Shown;
  const bool SelfContained;
  std::map<std::string, std::vector<Warning *>> Carriers;
  std::set<Edit> Claimed;
  /// By file, the rewritten declarations and the warning that adds the include.
  std::map<std::string, std::pair<std::vector<Position>, Warning *>>
      Declarations;
};

} // namespace

void Session::run(ASTContext &Context) {
  // An AST with errors has holes, which would look like leaks.
  if (std::exchange(HasRun, true) || HasBadOption ||
      Context.getDiagnostics().hasUncompilableErrorOccurred())
    return;
  ProjectScope *Project = ProjectScope::current();
  UnitAnalysis Unit(Context, Opts, Project ? importerFor(*Project) : nullptr);
  Visibility Shown(Context.getSourceManager(),
                   Tidy.getGlobalOptions().LineFilter);
  Remarks = Unit.GivenUp;

  std::vector<Finding> Findings = Unit.Findings;
  for (const auto &[Key, Facts] : Unit.Storage.Storage)
    if (!Project || !Facts.is(StorageFacts::Shared))
      judgeStorage(Unit.Storage, Key, /*WholeProject=*/false, Findings);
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
    return !Enabled[unsigned(Each.Which)];
  });
  sortAndMerge(Findings);
  for (Finding &Each : Findings)
    Warnings.push_back({std::move(Each), {}});
  FixDealer(Unit, Shown, Tidy.areDiagsSelfContained()).deal(Warnings);

  if (Project)
    exportUnit(Unit, Project->Report, [&](Check Which, const Position &Where) {
      return Enabled[unsigned(Which)] && Shown.isShown(Which, Where.Loc);
    });
}

} // namespace clang::tidy::d3d12
