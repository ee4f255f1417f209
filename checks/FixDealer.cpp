#include "checks/FixDealer.h"
#include "checks/CheckNames.h"
#include "checks/Visibility.h"
#include "checks/rewrite/Insertions.h"
#include "checks/rewrite/Mends.h"
#include "checks/rewrite/Planner.h"

namespace clang::tidy::d3d12 {

namespace {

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
    if (!Wanted.empty() || llvm::any_of(Warnings, isLeak))
      dealRewrites(Warnings, Wanted);
    for (Warning &W : Warnings) {
      withholdIfSwitchedOff(W);
      if (!SelfContained)
        moveDistantEdits(W);
    }
  }

private:
  void dealRewrites(std::vector<Warning> &Warnings,
                    const std::set<std::string> &Wanted) {
    Planner Plans(Unit);
    if (Unit.Context.getLangOpts().CPlusPlus && !Unit.Opts.OnlyInsertReleases)
      for (const Planner::Group &Group :
           Plans.plan(Wanted, /*WholeProject=*/false))
        give(Group, Plans);
    insertReleases(Warnings, Plans);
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
      if (const std::optional<Edit> Include =
              Plans.Target.include(Uses.first)) {
        Uses.second->Fix.push_back(*Include);
        Including.insert(Uses.second);
      }
    }
  }

  void withholdIfSwitchedOff(Warning &W) {
    const auto Barred = llvm::find_if(
        W.Fix, [&](const Edit &E) { return !Shown.mayEdit(E.Begin.File); });
    if (Barred == W.Fix.end())
      return;
    W.What.Notes.push_back({Barred->Begin, SwitchedOffNote.str()});
    W.Fix.clear();
  }

  bool isDistant(const Edit &E, const Finding &F) {
    constexpr unsigned SnippetLines = 16;
    const SourceManager &SM = Unit.Source.SM;
    return E.Begin.File == F.Where.File &&
           SM.getSpellingLineNumber(E.Begin.Loc) + SnippetLines <=
               SM.getSpellingLineNumber(F.Where.Loc) &&
           Shown.isShown(F.Which, E.Begin.Loc);
  }

  void moveDistantEdits(Warning &W) {
    if (W.Fix.empty() || !Shown.isShown(W.What.Which, W.What.Where.Loc))
      return;
    if (const Edit Last = W.Fix.back();
        Including.contains(&W) && isDistant(Last, W.What)) {
      W.Distant.push_back(
          {{Last.Begin, "the fixes below need this include"}, {Last}});
      W.Fix.pop_back();
    }
    const Edit *First = nullptr;
    for (const Edit &Each : W.Fix)
      if (Each.Begin.File == W.What.Where.File && (!First || Each < *First))
        First = &Each;
    if (!First || !isDistant(*First, W.What))
      return;
    const unsigned Line =
        Unit.Source.SM.getSpellingLineNumber(W.What.Where.Loc);
    Note Remark{First->Begin, "the fix for the warning in line " +
                                  std::to_string(Line) + " starts here"};
    W.Distant.push_back({std::move(Remark), std::exchange(W.Fix, {})});
  }

  static bool isLeak(const Warning &W) {
    return W.What.Which == Check::EarlyReturnLeak ||
           W.What.Which == Check::MissingRelease ||
           W.What.Which == Check::HandleLeak;
  }

  /// For the leaks that no rewrite mends. Releases may share a place and its
  /// braces, so those of one function or one class are one fix.
  void insertReleases(std::vector<Warning> &Warnings, Planner &Plans) {
    llvm::MapVector<const ValueDecl *, SmallVector<Warning *>> Leaks;
    for (Warning &W : Warnings) {
      const auto Subject = Plans.subjects().find(W.What.Subject);
      const ValueDecl *D = W.What.Local;
      if (!D && Subject != Plans.subjects().end() &&
          Subject->second.size() == 1)
        D = Subject->second.front();
      if (D && isLeak(W) && W.Fix.empty() && !Rewritten.count(W.What.Subject) &&
          Shown.isShown(W.What.Which, W.What.Where.Loc))
        Leaks[D].push_back(&W);
    }
    llvm::MapVector<const DeclContext *,
                    std::pair<Insertions, SmallVector<Warning *>>>
        Fixes;
    for (const auto &[D, Those] : llvm::reverse(Leaks)) {
      const VarDecl *Local = Those.front()->What.Local;
      const Insertions Releases =
          Local ? releasesAtExits(*Local, Unit, Plans.hazards())
                : releaseInTeardown(*D, Unit, Plans.hazards());
      if (Releases.empty())
        continue;
      Fixes[D->getDeclContext()].first.append(Releases);
      Fixes[D->getDeclContext()].second.append(Those);
    }
    for (auto &[Releases, Mended] : llvm::make_second_range(Fixes)) {
      const Edits Fix = spell(Releases, Unit);
      if (Fix.empty() || !claim(Fix))
        continue;
      for (Warning *W : Mended) {
        if (Refused.contains(W))
          W->What.Notes.pop_back();
        if (SelfContained || W == *llvm::min_element(Mended))
          W->Fix = Fix;
      }
    }
  }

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
          Refused.insert(W);
          continue;
        }
        W->Fix = Fix;
        Rewritten.insert(Group.Keys.begin(), Group.Keys.end());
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
  std::set<std::string> Rewritten;
  /// Those whose last note says why there is no rewrite.
  llvm::DenseSet<const Warning *> Refused;
  /// Those whose last edit is an #include.
  llvm::DenseSet<const Warning *> Including;
  /// By file, the rewritten declarations and the warning that adds the include.
  std::map<std::string, std::pair<std::vector<Position>, Warning *>>
      Declarations;
};

} // namespace

void dealFixes(std::vector<Warning> &Warnings, UnitAnalysis &Unit,
               Visibility &Shown, bool SelfContained) {
  FixDealer(Unit, Shown, SelfContained).deal(Warnings);
}

} // namespace clang::tidy::d3d12
