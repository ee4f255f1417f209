#include "checks/project/SharedFixes.h"
#include "checks/rewrite/Planner.h"

namespace clang::tidy::d3d12 {

void SharedFixes::merge(const UnitFacts &Facts) {
  for (const SharedRewrite &Each : Facts.Rewrites) {
    SharedRewrite &Merged =
        Rewrites.try_emplace(Each.Keys.front(), Each).first->second;
    Merged.Changes.merge(Each.Changes, Each.Names.front());
    if (Merged.Includes.empty())
      Merged.Includes = Each.Includes;
    for (const std::string &Key : Each.Keys)
      GroupOf[Key] = Each.Keys.front();
  }
  Teardowns.merge(Facts.Teardowns);
}

/// Refuses \p Rewrite, which has a finding at \p Where, or adds its #include.
static void complete(SharedRewrite &Rewrite, const StorageTable &Table,
                     const Orders &Order, const UnparsedText &Unparsed,
                     const Position &Where) {
  Plan &Changes = Rewrite.Changes;
  for (const auto &[Key, Name] : llvm::zip(Rewrite.Keys, Rewrite.Names)) {
    if (Unparsed.mayName(Name))
      Changes.refuse(refusal(Reason::Unparsed, Name, Where));
    if (const auto Why = objectionToRewrite(Table, Key, /*WholeProject=*/true))
      Changes.refuse(refusal(*Why, Name, Where));
    if (isMissed(Order, Changes.Vacancies, Table, Key, /*WholeProject=*/true))
      Changes.refuse(refusal(Reason::ReadAfterRelease, Name, Where));
  }
  for (const Edit &Include : Rewrite.Includes)
    Changes.Uses[Include.Begin].push_back(Include);
  if (!flatten(Changes))
    Changes.refuse(refusal(Reason::Disagrees, Rewrite.Names.front(), Where));
}

void SharedFixes::plan(ArrayRef<Finding> Findings, const StorageTable &Table,
                       const UnparsedText &Unparsed) {
  std::set<std::string> Completed, Leaking;
  for (const Finding &Each : Findings) {
    const auto Facts = Table.Storage.find(Each.Subject);
    if (Facts == Table.Storage.end())
      continue;
    const Plan *Rewrite = rewriteOf(Each);
    if (Rewrite && Completed.insert(GroupOf[Each.Subject]).second)
      complete(Rewrites[GroupOf[Each.Subject]], Table, Teardowns.Order,
               Unparsed, Facts->second.Declared);
    if (isLeak(Each) && (!Rewrite || Rewrite->Refusal))
      Leaking.insert(Each.Subject);
  }
  Releases = planTeardowns(Leaking, Teardowns, Table, /*WholeProject=*/true);
}

const Plan *SharedFixes::rewriteOf(const Finding &F) const {
  const auto Group = GroupOf.find(F.Subject);
  return Group != GroupOf.end() && isCuredByRewrite(F)
             ? &Rewrites.at(Group->second).Changes
             : nullptr;
}

const Plan *SharedFixes::of(const Finding &F) const {
  const Plan *Rewrite = rewriteOf(F);
  const auto Release = isLeak(F) ? Releases.find(F.Subject) : Releases.end();
  return Release == Releases.end() || (Rewrite && Release->second.Refusal)
             ? Rewrite
             : &Release->second;
}

std::vector<Shortcut> shortcutsIn(ArrayRef<FileReport> Reports) {
  std::vector<Shortcut> All;
  for (const FileReport &Report : Reports)
    if (std::optional<UnitFacts> Facts = unitFromJson(Report.Storage))
      for (SharedRewrite &Each : Facts->Rewrites)
        for (const Plan::Pairing &Pair : Each.Changes.Pairings)
          All.push_back(
              {Each.Changes.Uses[Pair.OwnUse], Pair.GiverUse, Pair.Instead});
  return All;
}

} // namespace clang::tidy::d3d12
