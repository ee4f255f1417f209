#include "checks/project/SharedFixes.h"
#include "checks/lifecycle/Loans.h"
#include "checks/lifecycle/Unloads.h"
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
  for (const auto &[Key, Places] : Facts.Mended)
    Mended[Key].insert(Places.begin(), Places.end());
}

/// Refuses \p Rewrite, which has a finding at \p Where, or adds its #include.
/// One that only an unload is against goes into \p Waiting.
static void complete(SharedRewrite &Rewrite, const StorageTable &Table,
                     const Orders &Order, const UnparsedText &Unparsed,
                     const Position &Where,
                     std::map<std::string, Plan> &Waiting) {
  Plan &Changes = Rewrite.Changes;
  std::optional<Note> Unloads;
  for (const auto &[Key, Name] : llvm::zip(Rewrite.Keys, Rewrite.Names)) {
    if (Unparsed.mayName(Name))
      Changes.refuse(refusal(Reason::Unparsed, Name, Where));
    const auto Why = objectionToRewrite(Table, Key, /*WholeProject=*/true);
    if (Why == Reason::Unloads)
      Unloads = refusal(*Why, Name, Where);
    else if (Why)
      Changes.refuse(refusal(*Why, Name, Where));
    if (isMissed(Order, Changes, Table, Key, /*WholeProject=*/true))
      Changes.refuse(refusal(Reason::ReadAfterRelease, Name, Where));
    if (const auto Facts = Table.Storage.find(Key);
        Facts != Table.Storage.end() &&
        isRefilledAside(Order, Key, Facts->second))
      Changes.refuse(refusal(Reason::Lent, Name, Where));
  }
  for (const Edit &Include : Rewrite.Includes)
    Changes.Uses[Include.Begin].push_back(Include);
  if (!flatten(Changes))
    Changes.refuse(refusal(Reason::Disagrees, Rewrite.Names.front(), Where));
  if (!Unloads)
    return;
  if (!Changes.Refusal && Rewrite.Keys.size() == 1)
    Waiting[Rewrite.Keys.front()] = Changes;
  Changes.refuse(*Unloads);
}

void SharedFixes::plan(ArrayRef<Finding> Findings, const StorageTable &Table,
                       const UnparsedText &Unparsed) {
  std::set<std::string> Completed, Leaking;
  MemberRewrites Smart;
  for (const Finding &Each : Findings) {
    const auto Facts = Table.Storage.find(Each.Subject);
    if (Facts == Table.Storage.end() || Mended.count(Each.Subject))
      continue;
    const Plan *Rewrite = rewriteOf(Each);
    if (Rewrite && Completed.insert(GroupOf[Each.Subject]).second)
      complete(Rewrites[GroupOf[Each.Subject]], Table, Teardowns.Order,
               Unparsed, Facts->second.Declared, Smart.Waiting);
    const bool IsMade = Rewrite && !Rewrite->Refusal;
    if (!isLeak(Each) ||
        (IsMade && Rewrites[GroupOf[Each.Subject]].Keys.size() != 1))
      continue;
    Leaking.insert(Each.Subject);
    if (IsMade)
      Smart.Made[Each.Subject] = *Rewrite;
  }
  Releases =
      planTeardowns(Leaking, Teardowns, Table, /*WholeProject=*/true, Smart);
}

std::map<Position, Note>
SharedFixes::withdrawn(const StorageTable &Table) const {
  std::map<Position, Note> Refusals;
  for (const auto &[Key, Places] : Mended) {
    const auto Found = Table.Storage.find(Key);
    if (Found == Table.Storage.end())
      continue;
    const StorageFacts &Facts = Found->second;
    const bool Unloads = mayBeRefilledAfterUnload(Table, Facts);
    if (Facts.is(StorageFacts::Refilled | StorageFacts::Spared) &&
        (Unloads || mayLiveOnLeak(Table, Key, /*WholeProject=*/true) ||
         isRefilledAside(Teardowns.Order, Key, Facts)))
      for (const Position &At : Places)
        Refusals[At] = refusal(Unloads ? Reason::Unloads : Reason::Lent,
                               Facts.Name, Facts.Declared);
  }
  return Refusals;
}

const Plan *SharedFixes::rewriteOf(const Finding &F) const {
  const auto Group = GroupOf.find(F.Subject);
  return Group != GroupOf.end() && isCuredByRewrite(F)
             ? &Rewrites.at(Group->second).Changes
             : nullptr;
}

const Plan *SharedFixes::of(const Finding &F) const {
  const Plan *Rewrite = rewriteOf(F);
  const auto Release = Releases.find(F.Subject);
  if (Release == Releases.end() || (Rewrite && Release->second.Refusal))
    return Rewrite;
  // A release may have taken the rewrite in.
  const bool IsTakenIn =
      Rewrite && llvm::all_of(Rewrite->Uses, [&](const auto &Use) {
        return Release->second.Uses.count(Use.first);
      });
  return isLeak(F) || (IsTakenIn && !Rewrite->Uses.empty()) ? &Release->second
                                                            : Rewrite;
}

std::string SharedFixes::reasonFor(const Finding &F,
                                   const std::string &Refusal) const {
  if (!rewriteOf(F))
    return Refusal;
  const SharedRewrite &Group = Rewrites.at(GroupOf.at(F.Subject));
  const std::string Own = quoted(
      Group.Names[llvm::find(Group.Keys, F.Subject) - Group.Keys.begin()]);
  return StringRef(Refusal).contains(Own)
             ? Refusal
             : Refusal + "; " + Own + " is declared with it";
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
