// Chooses the slot for each missing release. This needs no AST.

#include "checks/lifecycle/Loans.h"
#include "checks/lifecycle/Unloads.h"
#include "checks/rewrite/Planner.h"
#include "checks/rewrite/Teardowns.h"
#include "llvm/ADT/EquivalenceClasses.h"
#include <variant>

namespace clang::tidy::d3d12 {

using Member = TeardownNotes::Member;
using Slot = TeardownNotes::Slot;

void TeardownNotes::merge(const TeardownNotes &Other) {
  for (const auto &[Key, From] : Other.Members) {
    Member &To = Members.try_emplace(Key, From).first->second;
    if (!To.Refusal)
      To.Refusal = From.Refusal;
    if (!To.Spent)
      To.Spent = From.Spent;
    To.StartsNull |= From.StartsNull;
    To.MayBeCarved |= From.MayBeCarved;
    To.MayDangle |= From.MayDangle;
    To.Overwrites.insert(From.Overwrites.begin(), From.Overwrites.end());
    To.Refills.insert(From.Refills.begin(), From.Refills.end());
    To.LosesOwn |= From.LosesOwn;
    To.HasOpenFiller |= From.HasOpenFiller;
    To.Fillers.insert(From.Fillers.begin(), From.Fillers.end());
    To.Destructor = std::max(To.Destructor, From.Destructor);
    To.AfterDestructor.insert(From.AfterDestructor.begin(),
                              From.AfterDestructor.end());
    To.Occasions.insert(From.Occasions.begin(), From.Occasions.end());
  }
  Slots.insert(Other.Slots.begin(), Other.Slots.end());
  Order.merge(Other.Order);
}

static bool isDropped(const StorageFacts &Facts) {
  return !Facts.Dropped.empty() || !Facts.Nulled.empty();
}

/// Why the storage may hold something other than null or its own reference, or
/// others may count on that reference.
static std::optional<Reason> objectionTo(const std::string &Key,
                                         const StorageTable &Table,
                                         bool WholeProject) {
  const StorageFacts &Facts = Table.Storage.at(Key);
  if (!WholeProject && Facts.is(StorageFacts::Shared))
    return Reason::Header;
  if (const auto Owner = Table.Owners.find(Facts.Owner);
      (!WholeProject || !Facts.is(StorageFacts::Shared)) &&
      Owner != Table.Owners.end() && Owner->second.Incomplete)
    return Reason::UnseenMethods;
  if (Facts.is(StorageFacts::Unread))
    return Reason::NearGap;
  if (Facts.is(StorageFacts::Moved) ||
      Table.mayHandOver(Facts, StorageFacts::Blind |
                                   flagIf(!WholeProject, StorageFacts::Shared)))
    return Reason::MayHandOver;
  if (!Facts.BorrowsFrom.empty() || Facts.is(StorageFacts::MayBorrow))
    return Reason::Borrowed;
  if (Facts.is(StorageFacts::TornDown) &&
      (!Facts.Nulled.empty() || !Facts.isOverwritten()))
    return Reason::NoPlace;
  if (mayBeRefilledAfterUnload(Table, Facts) ||
      (isDropped(Facts) && !Facts.is(StorageFacts::TornDown) &&
       mayOutliveLibrary(Table, Key, WholeProject)))
    return Reason::Unloads;
  if (mayLiveOnLeak(Table, Key, WholeProject) ||
      (!Facts.Nulled.empty() && Facts.is(StorageFacts::Viewed)) ||
      (Facts.is(StorageFacts::Handle) && !Facts.LendsTo.empty()))
    return Reason::Lent;
  return std::nullopt;
}

/// The functions that fill \p Own whenever they succeed.
static std::set<std::string> sureFillers(const Member &Own) {
  std::set<std::string> Sure;
  for (const auto &[Filler, Condition] : Own.Occasions)
    if (Condition.empty())
      Sure.insert(Filler);
  return Sure;
}

static bool fits(const Position &At, const Slot &Place, const Member &Own,
                 const StorageFacts &Facts, const TeardownNotes &Notes,
                 bool WholeProject) {
  if (Place.Owner != Own.Owner ||
      (Own.IsArray && Place.Loops == LoopKind::None) ||
      Place.Hiding.count(Facts.Name) ||
      (Facts.isGlobal() ? At.File == Facts.Declared.File && At < Facts.Declared
                        : !Place.InClass && !Own.IsOpen))
    return false;
  // Every configuration that releases the sibling must have this one too.
  if (Own.BranchEnd != ~0U &&
      (Place.Sibling.empty() ||
       Notes.Members.at(Place.Sibling).BranchEnd != Own.BranchEnd))
    return false;
  if (Place.InDestructor || Place.FreesOwner)
    return true;
  // Whatever may make the sibling again must make this one too.
  const Member &Sibling = Notes.Members.at(Place.Sibling);
  const std::set<std::string> Sure = sureFillers(Own);
  return !Own.Fillers.count(Place.Function) && !Sibling.Occasions.empty() &&
         llvm::all_of(Sibling.Occasions, [&](const auto &Occasion) {
           return Own.Occasions.count(Occasion) || Sure.count(Occasion.first) ||
                  ((WholeProject || !Sibling.HasOpenFiller) &&
                   (Notes.Order.isAlwaysBeside(Occasion.first, Sure) ||
                    ((WholeProject || !Place.IsOpen) &&
                     Notes.Order.alwaysPrecedes(Occasion.first,
                                                Place.Function))));
         });
}

/// Whether the sibling's release may only pay for what one of the owner's users
/// has added.
static bool runsForEachUser(const Slot &Place, const StorageTable &Table) {
  return !Place.InDestructor && !Place.FreesOwner &&
         Table.Storage.at(Place.Sibling).is(StorageFacts::Pinned);
}

/// The first that fits in the one teardown function, or else in the destructor.
static const Position *slotFor(const std::string &Key,
                               const StorageTable &Table,
                               const TeardownNotes &Notes, bool WholeProject) {
  const StorageFacts &Facts = Table.Storage.at(Key);
  const Member &Own = Notes.Members.at(Key);
  if (Notes.Order.mayRead(Own.AfterDestructor, Key) ||
      (Facts.is(StorageFacts::Viewed) &&
       Notes.Order.mayRead(Own.AfterDestructor, Orders::GpuWait)))
    return nullptr;
  std::map<std::string, const Position *> Named;
  const Position *InDestructor = nullptr;
  const std::set<std::string> Sure = sureFillers(Own);
  auto IsSafe = [&](const std::string &Function) {
    std::set<std::string> Released;
    for (const Slot &Place : llvm::make_second_range(Notes.Slots))
      if (Place.Function == Function && !Place.Sibling.empty())
        Released.insert(Place.Sibling);
    // A teardown that releases nothing of the GPU's may come before the wait.
    const bool FollowsWait =
        llvm::any_of(Released, [&](const std::string &Each) {
          return Table.Storage.at(Each).is(StorageFacts::Viewed);
        });
    return !Notes.Order.mayReadAround(Function, Key, Sure, Facts.isGlobal()) &&
           !(Facts.is(StorageFacts::Viewed) && !FollowsWait &&
             Notes.Order.mayReadAround(Function, Orders::GpuWait, Sure,
                                       Facts.isGlobal())) &&
           !Notes.Order.outlasts(Key, Function, Released, Sure,
                                 Facts.isGlobal()) &&
           !Notes.Order.mayRead({Orders::Later}, Key) &&
           !(Facts.is(StorageFacts::Viewed) &&
             Notes.Order.mayReadAround(Function, Orders::GpuWork, Sure,
                                       Facts.isGlobal()));
  };
  for (const auto &[At, Place] : Notes.Slots) {
    if (!fits(At, Place, Own, Facts, Notes, WholeProject) ||
        runsForEachUser(Place, Table))
      continue;
    if (!Place.InDestructor) {
      const Position *&Best = Named[Place.Function];
      if (!Best ||
          (Notes.Slots.at(*Best).IsUnderComment && !Place.IsUnderComment))
        Best = &At;
    } else if (!InDestructor &&
               (Place.Sibling.empty() || IsSafe(Place.Function)))
      InDestructor = &At;
  }
  // Of two, one may be only a part of the teardown. No order shows who uses
  // mapped memory.
  return Named.size() == 1 && !Facts.is(StorageFacts::Mapped) &&
                 IsSafe(Named.begin()->first) &&
                 !Notes.Order.mayRead({Own.Destructor}, Key)
             ? Named.begin()->second
             : InDestructor;
}

/// A release of the member \p Name, or of its elements, that has no statements
/// yet.
static Release releaseOf(const Slot &Place, const Member &Own,
                         const std::string &Name) {
  const std::string Whole = Place.Object + Name;
  return Own.IsArray ? inEach(Whole, "", Place.Loops, Place.Hiding)
                     : Release{Whole};
}

static std::string spell(const Slot &Place, const Member &Own,
                         const StorageFacts &Facts) {
  Release What = releaseOf(Place, Own, Facts.Name);
  What.Statements = {Place.CheckedRelease};
  if (Place.CheckedRelease.empty() || Facts.is(StorageFacts::Handle)) {
    What.Statements = {Own.Spelling};
    What.TestsForNull = true;
    if (!Own.NoHandle.empty())
      What.Guard = What.Pointer + " != " + Own.NoHandle;
    if (!Place.InDestructor && !Place.FreesOwner)
      What.Statements.push_back(Own.NoHandle.empty() ? Place.Nulling
                                                     : "% = " + Own.NoHandle);
  }
  return Place.Style.Break + Place.Style.spell(What);
}

/// Whether a release at \p Place leaves nothing for the end of the owner, or
/// comes before each unload that has the owner at hand.
static bool precedesUnloads(const Slot &Place, const StorageFacts &Facts,
                            const StorageTable &Table) {
  if (Place.InDestructor || !Facts.is(StorageFacts::NearUnload))
    return !Place.InDestructor || Place.AlwaysRuns;
  const StorageFacts &Sibling = Table.Storage.at(Place.Sibling);
  return Sibling.is(StorageFacts::Rewritable) &&
         (!Sibling.is(StorageFacts::NearUnload) ||
          isLeftEmptyByDestructor(Sibling)) &&
         llvm::all_of(Sibling.Released, [&](const Note &Each) {
           const Position &First = Sibling.Released.front().Where;
           return !(Each.Where < First) && !(First < Each.Where);
         });
}

/// A release at each place where it is seen to be lost. Of its other fills, one
/// may be the first, which nobody would want guarded.
static Plan planOverwrites(const std::string &Key, const TeardownNotes &Notes,
                           const StorageFacts &Facts) {
  const Member &Own = Notes.Members.at(Key);
  std::set<Position> Places = Facts.Overruns;
  for (const Note &Each : llvm::concat<const Note>(Facts.Dropped, Facts.Nulled))
    Places.insert(Each.Where);
  const bool IsAtFill =
      (Own.LosesOwn && Facts.Overruns.empty()) || Places.empty();
  if (IsAtFill)
    Places.insert(Own.Refills.begin(), Own.Refills.end());
  Plan New;
  if (IsAtFill && Own.Refills.size() != 1)
    New.refuse(refusal(Reason::NoPlace, Facts.Name, Facts.Declared));
  for (const Position &At : Places)
    if (const auto Found = Own.Overwrites.lower_bound(At);
        Found != Own.Overwrites.end() && !Found->second.Text.empty() &&
        !(At < Found->second.Begin))
      New.Uses[Found->first] = {Found->second};
    else
      New.refuse(refusal(Reason::NoPlace, Facts.Name, At));
  if (isRefilledAside(Notes.Order, Key, Facts))
    New.refuse(refusal(Reason::Lent, Facts.Name, Facts.Declared));
  // A sole fill is the first too.
  if (Own.MayDangle || !Own.StartsNull ||
      (Own.MayBeCarved && Own.Refills.size() == 1))
    New.refuse(refusal(Reason::MayNotOwn, Facts.Name, Facts.Declared));
  return New;
}

/// Where the teardown of the owner can release \p Key, or else why nowhere.
static std::variant<Position, Note>
placeInTeardown(const std::string &Key, const TeardownNotes &Notes,
                const StorageTable &Table, bool WholeProject, bool IsSmart) {
  const StorageFacts &Facts = Table.Storage.at(Key);
  const Member &Own = Notes.Members.at(Key);
  auto Refuse = [&](Reason Why) {
    return refusal(Why, Facts.Name, Facts.Declared);
  };
  if (Own.Spent)
    return *Own.Spent;
  const Position *At = slotFor(Key, Table, Notes, WholeProject);
  if (!At || (IsSmart && Notes.Slots.at(*At).InDestructor))
    return Refuse(Reason::NoTeardown);
  if (!Own.StartsNull && !IsSmart)
    return Refuse(Reason::MayBeUnset);
  if (Notes.Slots.at(*At).Sibling.empty() &&
      mayOutliveLibrary(Table, Key, WholeProject))
    return Refuse(Reason::Unloads);
  return *At;
}

/// Makes one plan of those that insert before the same statement, as for the
/// outputs of one call.
static void joinInsertions(std::map<std::string, Plan> &Plans) {
  llvm::EquivalenceClasses<Plan *> Groups;
  std::map<Position, Plan *> FirstAt;
  for (Plan &Each : llvm::make_second_range(Plans))
    for (const Position &At : llvm::make_first_range(Each.Uses))
      if (!Each.Refusal)
        Groups.unionSets(FirstAt.try_emplace(At, &Each).first->second, &Each);
  std::map<Plan *, Plan> Joined;
  for (Plan &Each : llvm::make_second_range(Plans)) {
    if (Each.Refusal || Each.Uses.empty())
      continue;
    Plan &Joint =
        Joined.try_emplace(Groups.getLeaderValue(&Each), Each).first->second;
    for (const auto &[At, Own] : Each.Uses)
      if (Edits &Old = Joint.Uses.try_emplace(At, Own).first->second;
          !StringRef(Old.front().Text).contains(Own.front().Text))
        Old.front().Text += Own.front().Text;
  }
  for (Plan &Each : llvm::make_second_range(Plans))
    if (!Each.Refusal && !Each.Uses.empty())
      Each = Joined.at(Groups.getLeaderValue(&Each));
}

std::map<std::string, Plan> planTeardowns(const std::set<std::string> &Keys,
                                          const TeardownNotes &Notes,
                                          const StorageTable &Table,
                                          bool WholeProject,
                                          const MemberRewrites &Smart) {
  std::map<std::string, Plan> Plans;
  std::map<std::string, Position> Places;
  std::map<Position, Plan> Shared;
  for (const std::string &Key : Keys) {
    const StorageFacts &Facts = Table.Storage.at(Key);
    const auto Own = Notes.Members.find(Key);
    const bool IsSmart = Smart.Made.count(Key);
    Plan &New = Plans[Key];
    if (const std::optional<Reason> Why =
            Own == Notes.Members.end() ||
                    (IsSmart &&
                     (Facts.is(StorageFacts::TornDown) || isDropped(Facts)))
                ? Reason::NoPlace
                : objectionTo(Key, Table, WholeProject))
      New.refuse(refusal(*Why, Facts.Name, Facts.Declared));
    else if (Own->second.Refusal)
      New.refuse(*Own->second.Refusal);
    else if (Facts.is(StorageFacts::TornDown) || isDropped(Facts))
      New = planOverwrites(Key, Notes, Facts);
    if (New.Refusal || !New.Uses.empty())
      continue;
    const auto Found =
        placeInTeardown(Key, Notes, Table, WholeProject, IsSmart);
    if (const Note *Why = std::get_if<Note>(&Found)) {
      New.refuse(*Why);
      continue;
    }
    const Position &At = Places[Key] = std::get<Position>(Found);
    const Slot &Place = Notes.Slots.at(At);
    Plan &Joint = Shared[At];
    std::string &Text =
        Joint.Uses.try_emplace(At, Edits{{At}}).first->second.front().Text;
    if (IsSmart ||
        (Smart.Waiting.count(Key) && precedesUnloads(Place, Facts, Table))) {
      Release What = releaseOf(Place, Own->second, Facts.Name);
      What.Statements = {Place.Nulling};
      Text += Place.Style.Break + Place.Style.spell(What);
      Joint.merge((IsSmart ? Smart.Made : Smart.Waiting).at(Key), Facts.Name);
    } else {
      Text += spell(Place, Own->second, Facts);
      // With that release, its fills can have theirs.
      if (Facts.isOverwritten())
        if (const Plan Fills = planOverwrites(Key, Notes, Facts);
            !Fills.Refusal)
          Joint.merge(Fills, Facts.Name);
    }
  }
  joinInsertions(Plans);
  for (auto &[At, Joint] : Shared)
    if (Notes.Slots.at(At).IsTight)
      Joint.Uses[At].front().Text += ' ';
  for (const auto &[Key, At] : Places)
    Plans[Key] = Shared[At];
  return Plans;
}

} // namespace clang::tidy::d3d12
