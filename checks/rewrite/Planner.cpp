#include "checks/rewrite/Planner.h"
#include "checks/lifecycle/Loans.h"
#include "checks/lifecycle/Unloads.h"
#include "checks/model/Types.h"
#include "checks/rewrite/Declarations.h"
#include "checks/rewrite/Rewriter.h"

namespace clang::tidy::d3d12 {

Planner::Planner(UnitAnalysis &Unit) : Target(Unit), Unit(Unit), Known(Unit) {
  for (const auto &Entry : Unit.Index.References)
    if (isRewritableType(Entry.first->getType()))
      Subjects[storageKey(*Entry.first, Unit.Source)].push_back(Entry.first);
}

/// These are often declared and never defined, to forbid copies.
static bool isNotForCopying(const CXXMethodDecl &Method) {
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Method);
  return !Method.isCopyAssignmentOperator() &&
         !(Constructor && Constructor->isCopyConstructor());
}

std::optional<Reason> objectionToRewrite(const StorageTable &Table,
                                         const std::string &Key,
                                         bool WholeProject) {
  const auto Facts = Table.Storage.find(Key);
  if (Facts == Table.Storage.end())
    return std::nullopt;
  if (WholeProject && Facts->second.is(StorageFacts::Unread))
    return Reason::NearGap;
  if (Table.mayHandOver(Facts->second,
                        StorageFacts::Blind |
                            flagIf(!WholeProject, StorageFacts::Shared)))
    return Reason::MayHandOver;
  const std::vector<const StorageFacts *> Givers =
      Table.withGivers(Facts->second);
  if (llvm::any_of(llvm::drop_begin(Givers), [](const StorageFacts *Giver) {
        return Giver->is(StorageFacts::Dangles);
      }))
    return Reason::TakesDangling;
  // Its rewrite would lift that refusal, and leave work for a second run.
  if (Facts->second.is(StorageFacts::Dangles) &&
      llvm::any_of(Table.Storage, [&](const auto &Taker) {
        return Taker.first != Key && Taker.second.TakesFrom.count(Key) &&
               Taker.second.is(StorageFacts::Rewritable);
      }))
    return Reason::GivesDangling;
  if (mayLiveOnLeak(Table, Key, WholeProject))
    return Reason::Lent;
  if (mayOutliveLibrary(Table, Key, WholeProject))
    return Reason::Unloads;
  return std::nullopt;
}

bool isRefilledAside(const Orders &Order, const std::string &Key,
                     const StorageFacts &Facts) {
  if (Facts.isOverwritten() && Order.mayRead({Orders::Later}, Key))
    return true;
  if (!Facts.is(StorageFacts::Viewed) || Facts.OverwrittenBy.empty())
    return false;
  std::set<std::string> Callbacks;
  for (auto Each = Order.Bodies.lower_bound(Orders::Through);
       Each != Order.Bodies.end() &&
       StringRef(Each->first).starts_with(Orders::Through);
       ++Each)
    Callbacks.insert(Each->first);
  return llvm::any_of(Facts.OverwrittenBy, [&](const std::string &Filler) {
    return Order.mayRead(Callbacks, Filler);
  });
}

bool isMissed(const Orders &Order, const Plan &Rewrite,
              const StorageTable &Table, const std::string &Key,
              bool WholeProject) {
  const auto Facts = Table.Storage.find(Key);
  return Order.mayRead(Rewrite.Vacancies, Key) ||
         llvm::any_of(Rewrite.Danglers,
                      [&](const std::string &Each) {
                        return Order.mayReadAfter(Each, Key);
                      }) ||
         (Facts != Table.Storage.end() &&
          Facts->second.is(StorageFacts::Viewed) &&
          isSeenToLeak(Table, Key, WholeProject) &&
          Order.mayRead(Rewrite.Vacancies, Orders::GpuWait));
}

Plan Planner::planUses(const std::string &Key, bool WholeProject,
                       std::optional<Reason> Waived) {
  Plan All;
  for (const ValueDecl *D : Subjects.at(Key)) {
    auto Refuse = [&](Reason Why, SourceLocation Loc) {
      All.refuse(refusal(Why, nameOf(D), Unit.Source.position(Loc)));
    };
    if (!WholeProject && isa<FieldDecl>(D) && isShared(*D))
      Refuse(Reason::Header, D->getLocation());
    else if (const CXXMethodDecl *Method =
                 WholeProject
                     ? nullptr
                     : unseenMethod(D->getDeclContext(), isNotForCopying))
      Refuse(Reason::UnseenMethods, Method->getLocation());
    else
      All.merge(Rewriter(Unit, Target, *D).run(Known), nameOf(D));
    if (const std::optional<Hazard> Unload = Known.unloadOf(*D);
        Unload && Waived != Unload->Why)
      Refuse(Unload->Why, Unload->Loc);
    if (const std::optional<Reason> Why =
            WholeProject ? std::nullopt
                         : objectionToRewrite(Unit.Storage, Key, WholeProject);
        Why && Why != Waived)
      Refuse(*Why, D->getLocation());
    const auto Facts = Unit.Storage.Storage.find(Key);
    if (WholeProject || All.Refusal ||
        (All.Vacancies.empty() && All.Danglers.empty() &&
         (Facts == Unit.Storage.Storage.end() ||
          (!Facts->second.isOverwritten() &&
           Facts->second.OverwrittenBy.empty()))))
      continue;
    if (!Order)
      Order = noteOrders(Unit.Index, Unit.Source);
    if (isMissed(*Order, All, Unit.Storage, Key, WholeProject))
      Refuse(Reason::ReadAfterRelease, D->getLocation());
    if (Facts != Unit.Storage.Storage.end() &&
        isRefilledAside(*Order, Key, Facts->second))
      Refuse(Reason::Lent, D->getLocation());
  }
  return All;
}

/// Two pointers that are both rewritten can be assigned as they were, and are
/// then fixed together.
static void joinPairs(std::vector<Planner::Group> &Groups) {
  std::map<std::string, Planner::Group *> GroupOf;
  for (Planner::Group &Each : Groups)
    for (const std::string &Key : Each.Keys)
      GroupOf[Key] = Each.Changes.Refusal ? nullptr : &Each;
  for (Planner::Group &Taker : Groups)
    while (!Taker.Changes.Refusal && !Taker.Changes.Pairings.empty()) {
      const Plan::Pairing Pair = Taker.Changes.Pairings.back();
      Taker.Changes.Pairings.pop_back();
      Planner::Group *Giver = GroupOf[Pair.Giver];
      if (!Giver)
        continue;
      if (Giver != &Taker) {
        for (const std::string &Key : Giver->Keys)
          GroupOf[Key] = &Taker;
        llvm::append_range(Taker.Keys, std::exchange(Giver->Keys, {}));
        Taker.Changes.merge(std::exchange(Giver->Changes, {}), "");
      }
      Taker.Changes.Uses[Pair.GiverUse] = Pair.Instead;
      Taker.Changes.Uses.erase(Pair.OwnUse);
    }
  llvm::erase_if(Groups,
                 [](const Planner::Group &Each) { return Each.Keys.empty(); });
}

/// Adds the edits of the one declaration of \p Each, which is at \p Where.
void Planner::declare(Group &Each, const Position &Where) {
  // The nth declarations of the pointers belong to the nth instantiation.
  for (size_t Index = 0; Index != Subjects.at(Each.Keys.front()).size();
       ++Index) {
    SmallVector<const ValueDecl *> Together;
    for (const std::string &Key : Each.Keys)
      if (Index < Subjects.at(Key).size())
        Together.push_back(Subjects.at(Key)[Index]);
    planDeclarations(Together, Unit, Target, Each.Changes);
  }
  const ValueDecl &Lead = *Subjects.at(Each.Keys.front()).front();
  if (!flatten(Each.Changes))
    Each.Changes.refuse(refusal(Reason::Disagrees, nameOf(&Lead), Where));
  // Only its declaration is sure to be edited by no other fix.
  for (const Edits &Use : llvm::make_second_range(Each.Changes.Uses))
    for (const Edit &Change : Use)
      if (Change.Begin.File == Where.File &&
          Change.Begin.Offset <=
              Unit.Source.position(Lead.getEndLoc()).Offset &&
          Change.end() >= Where.Offset &&
          StringRef(Unit.Opts.FailedEdits)
              .contains(editMark(Where.File, Change.Begin.Offset)))
        Each.Changes.refuse(refusal(Reason::Miscompiles, nameOf(&Lead), Where));
}

std::optional<Plan> Planner::planDespiteUnload(const std::string &Key) {
  if (!Subjects.count(Key))
    return std::nullopt;
  // A local is let go at its exits, and a member in its teardown.
  const ValueDecl &D = *Subjects.at(Key).front();
  const DeclStmt *Local = Unit.Index.Statements.lookup(&D);
  if (Known.unloadOf(D)
          ? !Local || !Local->isSingleDecl() ||
                !cast<VarDecl>(D).hasLocalStorage()
          : objectionToRewrite(Unit.Storage, Key, /*WholeProject=*/false) !=
                Reason::Unloads)
    return std::nullopt;
  Group Own{{Key}, planUses(Key, /*WholeProject=*/false, Reason::Unloads)};
  if (!Own.Changes.Refusal)
    declare(Own, Unit.Source.position(Subjects.at(Key).front()->getBeginLoc()));
  return Own.Changes.Refusal ? std::nullopt : std::optional(Own.Changes);
}

bool Planner::rulesOut(const std::string &Key) {
  return !Subjects.count(Key) ||
         planUses(Key, /*WholeProject=*/true, Reason::Unloads).Refusal;
}

std::vector<Planner::Group> Planner::plan(const std::set<std::string> &Wanted,
                                          bool WholeProject) {
  std::vector<Group> Groups;
  std::map<Position, Group> ByStatement;
  for (const std::string &Key : Wanted) {
    if (!Subjects.count(Key))
      continue;
    const ValueDecl &D = *Subjects.at(Key).front();
    const Plan Uses = planUses(Key, WholeProject);
    // Other files must arrive at the same groups, whatever this one refuses.
    Group &Into = Uses.Refusal && !WholeProject
                      ? Groups.emplace_back()
                      : ByStatement[Unit.Source.position(D.getBeginLoc())];
    Into.Keys.push_back(Key);
    Into.Changes.merge(Uses, nameOf(&D));
  }
  for (auto &[Where, Each] : ByStatement) {
    declare(Each, Where);
    Groups.push_back(std::move(Each));
  }
  if (!WholeProject)
    joinPairs(Groups);
  return Groups;
}

} // namespace clang::tidy::d3d12
