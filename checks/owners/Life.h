// The driver that takes an owner from construction to destruction.
//
// It calls each function that adds references, which gives a *full* object. It
// tries each function on that, and then calls all that release and destroys it.
// Callers may keep to an order that it does not know, so a fault is kept only
// if no other order averts it.

#ifndef D3D12_TIDY_OWNERS_LIFE_H
#define D3D12_TIDY_OWNERS_LIFE_H

#include "checks/machine/Machine.h"
#include "checks/owners/Duties.h"
#include "checks/owners/EmptyGlobals.h"

namespace clang::tidy::d3d12::vm {

class Life {
public:
  Life(const Owner &Subject, const Linked &Code, Skips &Branches,
       const Sight &Seen, TakersOf Flow, std::vector<Miscount> &Found);

  /// The parts that \p Constructor leaves alone read as \p Rest. Whether the
  /// object came to own anything.
  bool drive(const Routine *Constructor, Value::ValueKind Rest,
             const Globals &Empty);

private:
  /// One call, and what came of it.
  struct Turn {
    const Routine *Entry = nullptr;
    unsigned Number = 0;
    /// The path that goes on, unless none succeeds, and the rest.
    std::optional<State> Best;
    States Others;
    std::vector<Miscount> Faults;
    Choices Chosen;
    /// The objects that Best has released, and those that it leaves in place.
    llvm::SmallVector<AccessPath> Released;
    size_t Untouched = 0;
    /// It releases by hand, and so expects to find something.
    bool Expects = false;
    /// It moves an object from one of the owner's places to another.
    bool Shifts = false;
  };
  /// All the calls that release, and the destruction.
  struct Ending {
    std::vector<Miscount> Leaks;
    Choices Chosen;
    llvm::SmallVector<AccessPath> Released;
    /// The entries that did not come to an end, and those that need to be told
    /// what to release.
    RoutineSet Incomplete, PerItem;
    /// Those that cannot follow, since a setup that failed has begun their
    /// work.
    RoutineSet Preempted;

    size_t countPerItem(const Routines &Among) const {
      return llvm::count_if(
          Among, [&](const Routine *Each) { return PerItem.contains(Each); });
    }
  };

  // Life.cpp
  /// A null entry destroys the object.
  Turn take(const Routine *Entry, const State &Before, bool Injects = false);
  States call(const Routine *Entry, State Before);
  void choose(Turn &Made, States After, const State &Before);
  void compare(Turn &Made, const State &Before);
  bool construct(const Routine *Constructor, Value::ValueKind Rest);
  void tryEnd(const Turn &Last);
  void tryEviction(const Routine &Filler);
  void fill();
  void tryDestruction(const Turn &Last, const Turn &Alone);
  void addForgetters(Routines &Entries) const;
  void tryEach();
  void tryDanglers(const State &From, const Routine *After);
  Ending tearDown(State From);
  bool countsOwner(const Routine &Entry) const;
  Routines entriesThat(Effect Does) const;
  bool isGone(const State &S) const;
  const Routine &anyMember() const {
    return Subject.Entries.empty() ? *Subject.Constructors.front()
                                   : *Subject.Entries.front();
  }
  void keepOwnFaults(Turn &Made);

  // Repeats.cpp
  void tryAgain(const Routine &Entry, const Turn &First);
  void tryHit(const Routine &Entry, const Turn &First);
  void trySetter(const Routine &Setter);
  void tryRepeat(const Routine &Entry, const State &From);
  bool actsOnDemand(const Routine &Filler);
  void tryDemands(const Routine &Filler);

  // Selves.cpp
  /// Null unless the owner is a COM object.
  const Routine *ownMethod(llvm::StringRef Spelling) const;
  void tryCounting();
  void tryLastRelease();
  void tryNeighbours();
  std::optional<Value> addTwin(State &S, const Routine *Constructor,
                               bool Fills);
  void tryCopier(const Routine &Copier, const Routine *Constructor);
  void tryCopiers(const Routine *Constructor);

  // Verdicts.cpp
  bool isReal(const Miscount &Fault, const Turn &In);
  bool mayBeEmptiedFirst(const Miscount &Leak, const Turn &In);
  bool restsOnMadeUpState(const Miscount &Leak, const Choices &Chosen);
  bool isRealLoss(const Miscount &Leak, const Turn &In);
  bool isClearedFull(const Miscount &Leak);
  bool mayComeFirst(const Routine &Taker, const Miscount &Leak, const Turn &In);
  bool isRealAtDestruction(const Miscount &Fault, const Turn &Before,
                           const Turn &Alone);
  bool isStranded(const Miscount &Leak, const Turn &Before, const Turn &End,
                  const Turn &Alone);
  bool isOfOtherGroup(const Miscount &Leak) const;
  bool isLeftBehind(const Miscount &Leak, const Ending &Own,
                    const Ending &Usual);
  void keepLeftBehind(const Ending &Own, const Ending &Usual);
  bool passesOver(const Choice &Taken, const Miscount &Leak);
  bool isOneOfItsKind(const Routines &Takers, const Ending &Own);
  bool mayEmpty(const Routine &Entry);
  /// The entries that may release it and put nothing in its place.
  Routines emptiersOf(const Miscount &Fault);
  bool isLeftToOthers(const Miscount &Fault);
  bool needsFilling(const Routine &Entry);

  const Owner &Subject;
  const Linked &Code;
  std::vector<Miscount> &Found;
  Skips &Branches;
  Machine Runner;
  Duties Who;
  Value Self;
  /// The arguments after Self, as far as they are chosen.
  llvm::ArrayRef<Value> Passed;
  /// After the constructor, and after all of Fillers.
  State Fresh, Full;
  Routines Fillers;
  /// It releases an object that it has returned when it made it, or returns it
  /// again.
  bool OwnsResults = false;
  /// The other ways in which those calls can end.
  States Variants;
  /// What each entry does to Full, and the places that each has ever filled.
  std::map<const Routine *, Turn> Tried;
  std::map<const Routine *, llvm::SmallVector<AccessPath>> Fills;
};

} // namespace clang::tidy::d3d12::vm

#endif
