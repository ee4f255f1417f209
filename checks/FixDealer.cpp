#include "checks/FixDealer.h"
#include "checks/Visibility.h"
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

void dealFixes(std::vector<Warning> &Warnings, UnitAnalysis &Unit,
               Visibility &Shown, bool SelfContained) {
  FixDealer(Unit, Shown, SelfContained).deal(Warnings);
}

} // namespace clang::tidy::d3d12
