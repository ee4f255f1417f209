// Who holds which object, and who owns each reference to it, on one path.

#ifndef D3D12_TIDY_SOLVER_OWNERSHIP_H
#define D3D12_TIDY_SOLVER_OWNERSHIP_H

#include "checks/solver/Events.h"

namespace clang::tidy::d3d12 {

struct Object {
  enum Flag : uint32_t {
    None = 0,
    Acquired = 1 << 0, ///< This function obtained it, with a reference.
    Failed = 1 << 1,   ///< Stands for the null that a failed call left.
    Entry = 1 << 2,    ///< Found in an external cell, which is taken to own it.
    Initial = 1 << 3,  ///< Was in the origin cell when the function began.
    /// One reference, if anyone owns it, is the caller's or a stranger's. It
    /// may be released here, and need not be.
    Presumed = 1 << 4,
    Kept = 1 << 5, ///< Something out of sight keeps it alive.
    Escaped = 1 << 6,
    MaybeNull = 1 << 7,
    Doubtful = 1 << 8,
    Sole = 1 << 9,
    Handle = 1 << 10,
    Shared = 1 << 11, ///< A callee may have added a reference.
    Wrapped = 1 << 12,
    Untested = 1 << 13,
    Excused = 1 << 14, ///< The code has already taken this null for an object.
    Referenced = 1 << 15,
    Recorded = 1 << 16,
    MaybeInFlight = 1 << 17,
    InFlight = 1 << 18,
    EndedBySmart = 1 << 19,
    Unloaded = 1 << 20,
    Retained = 1 << 21, ///< A callee has probably added a reference.
    Counted = 1 << 22,  ///< The code may know of references that are not seen.
    Repaid = 1 << 23,   ///< A release has taken a spare reference.
    Adopted = 1 << 24,  ///< Its last reference was a keeper's.
    Loaned = 1 << 25,   ///< Something unseen may rely on its reference.
    LLVM_MARK_AS_BITMASK_ENUM(Loaned)
  };

  Flag Flags = None;
  FactId Source = NoId;  ///< What gave the latest reference, or the object.
  FactId EndedAt = NoId; ///< What released the last one.
  CellId EndedBy = NoId; ///< Who released or lost it.
  FactId SubmittedAt = NoId;
  CellId List = NoId;
  CellId Keeper = NoId; ///< Holds it as another object, or by way of one.
  uint32_t Spare = 0;   ///< References added through a cell that had one.

  bool is(Flag Wanted) const { return hasAny(Flags, Wanted); }
};

struct Holder {
  static constexpr uint32_t Null = NoId, Unset = NoId - 1;
  enum Flag : uint32_t {
    None = 0,
    Owner = 1 << 0,
    Stale = 1 << 1, ///< Was an owner.
    View = 1 << 2,
    Status = 1 << 3, ///< Holds the status of the call that failed.
    SourceRead = 1 << 4,
    Indirect = 1 << 5, ///< Its claim came through another variable.
    Faint = 1 << 6,    ///< A view that is enough to refuse a fix, and no more.
    LLVM_MARK_AS_BITMASK_ENUM(Faint)
  };

  CellId Cell = NoId; ///< NoId for storage out of sight.
  uint32_t Object = Null;
  Flag Flags = None;
  FactId In = NoId; ///< What put the value here.
  /// A claim: the copy Via took the pointer from the owner From. Whether the
  /// reference went along shows only later, by who releases or keeps it.
  FactId Via = NoId;
  CellId From = NoId;
  FactId ReleasedAt = NoId;

  bool is(Flag Wanted) const { return hasAny(Flags, Wanted); }
  bool hasObject() const { return Object < Unset; }
  bool canOwn() const { return !is(View | Status); }
};

/// Covers only the values that came from one origin cell. A cell without a
/// holder has a value from elsewhere, which that origin's run accounts for.
struct Ownership {
  llvm::SmallVector<Holder, 4> Holders;
  llvm::SmallVector<Object, 2> Objects;
  /// Of the object that the origin held on entry.
  Fate Fates = Fate::None;
  GpuStep Gpu = GpuStep::None;
  bool OriginExposed = false;
  /// Every object escapes, and no fault counts.
  bool Obscured = false;

  /// Orders holders and objects, so that equal states have equal bytes.
  void normalize();
};

/// Applies facts to an Ownership.
class OwnershipStep {
public:
  OwnershipStep(const FactGraph &Graph, CellId Origin, Ownership &State,
                llvm::SmallVectorImpl<Event> &Events)
      : Graph(Graph), Origin(Origin), State(State), Events(Events) {}

  /// Gives the origin what the caller put there.
  void enter();
  /// False if the path cannot go on.
  bool apply(FactId Id);

private:
  // Ownership.cpp
  void overwrite(const Fact &F);
  void acquire(const Fact &F);
  void copy(const Fact &F);
  void passReference(const Fact &F, Holder &H, Holder &Source);
  bool assume(const Fact &F);
  bool compare(const Fact &F);
  bool use(const Fact &F);
  void escapeAll();
  bool isOverwrittenNext(CellId Cell) const;
  void followKeepers(const Fact &F);
  bool mayLiveOn(const Object &O) const;

  // Counting.cpp
  void addRef(const Fact &F);
  bool release(const Fact &F);
  bool releaseNothing(const Fact &F, Holder &H);

  // Exits.cpp
  void reportRivals(const Holder &Owner);
  void forget(CellId Cell);
  void unwind(uint32_t Depth);
  void checkAtExit(Holder &H);
  void leaveFilled(Holder &H);
  void leave(Outcome How);

  // References.cpp: how references move between holders.
  void read(Holder &H);
  void reportBorrower(const Holder &H);
  void drop(Holder &H, Event::Flag Detail);
  void lose(Holder &H, Event::Flag Detail);
  void resetSmart(Holder &H);
  bool obtain(Holder &H, bool FromSmart);
  void take(Holder &To, Holder &From);
  void endClaim(Holder &H);
  void giveUp(Holder &H);
  void settleSpares(uint32_t Object);
  void escape(uint32_t Object);
  void lendView(const Holder &View);
  void sweep();
  Holder *claimant(const Holder &Owner);
  Content contentOf(const Holder &H);
  Content contentAlone(const Holder &H);

  // GpuUse.cpp
  void record(const Fact &F);
  void submit(const Fact &F);
  void wait(const Fact &F);

  Holder *find(CellId Cell);
  template <typename Predicate> Holder *find(uint32_t Object, Predicate Test) {
    for (Holder &H : State.Holders)
      if (H.Object == Object && Test(H))
        return &H;
    return nullptr;
  }
  Object &objectOf(const Holder &H) { return State.Objects[H.Object]; }
  Holder &create(CellId Cell, Object::Flag ObjectFlags, bool Owner);
  void remove(Holder &H) { H = Holder(); }
  bool isAlive(uint32_t Object);
  bool isSmart(const Holder &H) const;
  bool outlives(const Holder &H) const;
  void seal(const Object &O, Fate What);
  void report(EventKind Kind, CellId Cell, FactId Related = NoId,
              Event::Flag Detail = Event::None, CellId Other = NoId);
  void reportAt(FactId At, EventKind Kind, CellId Cell,
                Event::Flag Detail = Event::None, CellId Other = NoId);
  void reportContent(FactId At, EventKind Kind, CellId Cell, Content Holds,
                     CellId Other = NoId);

  const FactGraph &Graph;
  const CellId Origin;
  Ownership &State;
  llvm::SmallVectorImpl<Event> &Events;
  FactId Now = NoId;
};

} // namespace clang::tidy::d3d12

#endif
