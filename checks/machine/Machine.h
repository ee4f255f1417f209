// Runs a linked program on symbolic values, callees included.
//
// It follows a few paths exactly and drops the rest, so that each fault has a
// path. Where it must guess, it guesses that the program has waited, and stops
// counting the references that the other branch would have touched.

#ifndef D3D12_TIDY_MACHINE_MACHINE_H
#define D3D12_TIDY_MACHINE_MACHINE_H

#include "checks/machine/Fault.h"
#include "checks/machine/Fences.h"
#include "checks/machine/Memory.h"
#include "checks/machine/Miscount.h"
#include "checks/machine/Sight.h"
#include "checks/machine/Skips.h"
#include "llvm/ADT/DenseSet.h"

namespace clang::tidy::d3d12::vm {

/// Keeps the states that differ most, with the one that has come furthest
/// first. Each failure has a few of its own.
void thin(States &All, size_t MaxStates);
/// Whether \p S has returned from \p Body with a result that says it failed.
bool hasFailed(const Routine &Body, const State &S);

/// What a run looks for.
enum class Aim : uint8_t {
  /// Faults. Every call of the SDK succeeds, and a `throw` ends its path.
  Timeline,
  /// Miscounts. One call of the SDK may fail, and the GPU is not followed.
  Counts,
};

class Machine {
public:
  Machine(const Linked &Code, Skips &Branches, const Sight &Seen, Aim Goal,
          long Budget)
      : W(Code), Code(Code), Branches(Branches), Seen(Seen), Goal(Goal),
        Budget(Budget), Granted(Budget) {}

  /// Calls \p Entry with the arguments \p Given, its owner first, and unknown
  /// ones for the rest.
  States call(const Routine &Entry, States Before,
              llvm::ArrayRef<Value> Given = {});
  /// An object that is not constructed yet, or one in an unknown state.
  Value newObject(State &S, const Kind &Of);
  /// One that a driver can pass again.
  Value unknownArgument() {
    const Value New = W.fresh();
    W.symbol(New.Base).IsArgument = true;
    return New;
  }
  Value unknownObject() { return W.fresh({SymbolInfo::Initial}); }
  /// Has all parts of \p Self that were never written read as zero, or as
  /// unknown.
  void presume(State &S, const Value &Self, Value::ValueKind Marker);
  /// A state in which these globals are zero.
  State start(llvm::ArrayRef<const Instruction *> Empty);
  /// \p From is any function of the class. Without \p Of, it destroys the
  /// globals.
  void destroyObject(State &S, const Value &Self, const Kind *Of,
                     const Routine &From);
  /// Reports what \p S leaves dead in a list that its caller will submit.
  void checkOpenLists(State &S);

  /// Reports the objects that neither the result nor \p Kept leads to any more.
  void collectLeaks(State &S, const Value &Kept = {});
  /// Reports the objects of the user's COM classes that would outlive all the
  /// pointers to them.
  void collectSurvivors(State &S);
  /// Reports the owners that \p S leaves with a pointer which they will
  /// release, though no reference is left for it.
  void collectUnfunded(State &S, const Routine &Root);
  /// Reports the places that have released what another owner has lent them.
  void collectBorrowers(State &S, const Routine &Root);
  /// Reports the last AddRef of \p Object, which is in \p Keeper, or else its
  /// making.
  void reportAdded(State &S, Miscount::FaultKind Kind, Symbol Object,
                   Place Keeper) {
    const Account &Known = *S.Books.find(Object);
    miscount(S, Kind, Object, Keeper, Known.Added ? Known.Added : Known.Gained);
  }
  Name labelOf(Place Of) const { return W.label(Of); }
  bool isLasting(Place Of) const { return W.isLasting(Of); }
  /// The ways to the places that hold \p Object, or have held it.
  llvm::SmallVector<AccessPath, 1> pathsTo(const Account &Object) const;
  /// The last names of the places that point to an object that is gone, each
  /// with the entry that has both stored and released it, if there is one.
  std::map<Name, const Routine *> danglers(const State &S) const;
  const Routine *functionOf(Trail Event) const {
    return Event ? Trails[Event].front().In : nullptr;
  }
  unsigned turnOf(Trail Event) const {
    return Event ? Trails[Event].front().Turn : 0;
  }

  bool isSpent() const { return Budget <= 0; }
  void setBudget(long Instructions) { Budget = Granted = Instructions; }

  std::vector<Fault> Faults;
  std::vector<Miscount> Miscounts;
  /// Those of all paths, while a driver counts.
  Choices Chosen;
  /// The resets of allocators that have run.
  llvm::DenseSet<const Instruction *> Resets;
  unsigned Turn = 0;
  /// A driver makes the calls, so that arguments may agree in unknown ways.
  bool IsDriven = false;
  bool InjectsFailures = false;
  /// The keys and indices that a driver passes are those of elements that
  /// exist.
  bool Matches = false;
  /// A container that has an element is taken to be past any limit that its
  /// size is tested against, and to lack any key that is not known.
  bool Crowds = false;
  /// Such a test has run.
  bool HasMetLimit = false;
  /// The caller of the next entry is taken to catch what that throws.
  bool CatchesAll = false;

private:
  struct Frame {
    const Routine *In;
    const Instruction *At;
    size_t Base;
    /// The outer frames of the same function.
    unsigned Level = 0;
    Trail Start = 0;
  };
  /// The states that wait at each instruction.
  using Agenda = std::map<uint32_t, States>;

  // Control.cpp
  States run(const Routine &Body, States Entering);
  void step(State &S, const Instruction &I, States &Forked);
  std::optional<uint32_t> jumpAll(States &Batch, const Instruction &I,
                                  Agenda &Next, States &Returned);
  void returnFrom(State &S, const Instruction &I);
  void finishFrame(State &S);
  void advance(States &Batch, uint32_t Index, Agenda &Next, States &Returned);
  std::optional<bool> passesOver(State &S, const Instruction &I,
                                 const std::optional<FenceTest> &Poll,
                                 std::optional<bool> Known);
  Effect effectsOfSetter(const Value &Flag);
  bool mayEndFreely(const State &S, const State::Loop &Loop,
                    bool IsSettled) const;
  std::optional<uint32_t> branch(State &S, const Instruction &I, Agenda &Next);
  void noteChoice(const State &S, const Instruction &I, const Value &Truth,
                  bool Side, bool IsOpen);
  bool limitLoop(State &S, const Instruction &I, const Condition &Test,
                 std::array<bool, 2> &Sides);
  bool repeat(State &S, const Instruction &I);
  State::Loop *loopOf(State &S, Register Id);
  Value &reg(State &S, Register Id) {
    return S.Registers[Frames.back().Base + Id];
  }
  size_t maxStates() const;
  uint8_t depth() const { return Frames.size() - 1; }

  // Exceptions.cpp
  void raise(State &S);
  /// Takes the states that throw out of \p Batch, to a handler or the caller.
  void divert(States &Batch, Agenda &Next, States &Returned);
  void abandon(State &S, const Routine &Constructor, const Value &Self);

  // Access.cpp
  void access(State &S, const Instruction &I);
  Value addressOf(Place Of) const {
    return {Value::Address, Of, 0, 0, depth()};
  }
  /// Zero for a view, and for a null pointer, which also ends the path.
  Place follow(State &S, const Value &Pointer);
  Value load(State &S, const Value &Pointer);
  void store(State &S, const Value &Pointer, const Value &New,
             bool IsReference);
  void compute(State &S, const Instruction &I);
  Value element(State &S, const Instruction &I);
  Value allocate(State &S, const Instruction &I);

  // Calls.cpp
  void calls(States &Batch, const Instruction &I);
  /// Gives the body that \p S is to enter. Else the call is done.
  const Routine *startCall(State &S, const Instruction &I,
                           const Routine *Callee, States &Forked);
  States enter(const Routine &Callee, const Instruction &I, States Entering);
  const Routine *calleeOf(State &S, const Instruction &I);
  llvm::SmallVector<const Routine *> calleesOf(States &Batch,
                                               const Instruction &I);
  /// The body for a method of the SDK's, if its object is of the user's class.
  const Routine *ownMethod(State &S, const Instruction &I);
  bool isWorthEntering(const Routine &Callee) const;
  void pushFrame(State &S, const Routine &Callee, llvm::ArrayRef<Value> Values);
  /// Runs \p Body with the one argument \p Self, and goes on along one path.
  Value callInPlace(State &S, const Routine &Body, const Value &Self);
  void setResult(State &S, const Instruction &I);

  // Unseen.cpp
  void skipCall(State &S, const Instruction &I,
                llvm::ArrayRef<const Routine *> Bodies, bool IsUnseen);
  void skipArgument(State &S, const Instruction &I, const Argument &Each,
                    bool Moves, bool IsUnseen);
  NameFilter namesOfCallbacks(const Instruction &Call) const;
  void leaveSight(State &S, const Instruction &I);
  void skipBody(State &S, const Routine &Body);
  bool isQueueExposed(const State &S);
  void blindGap(State &S, const Instruction &I);
  void gap(State &S, const Instruction &I);
  /// Forgets what code with these effects could have changed.
  void doubt(State &S, Effect May);
  /// The same for code in sight, which names and writes no more than this.
  void doubt(State &S, Effect May, const NameFilter &Names,
             const NameFilter &Writes);
  bool isHidden(const Object &Held);
  /// Allows for unseen code that lets go of the back buffers that it can reach.
  void doubtShownHolders(State &S);

  // Messages.cpp
  States deliver(const Routine &Procedure, llvm::ArrayRef<int64_t> Messages,
                 const State &S);
  /// Reports what the window's messages would do in \p S.
  void tryMessages(const State &S);
  bool waitsOnClosing(const State &S);

  // Lifetimes.cpp
  /// For a COM object, by hand or by a smart pointer. They give the new count.
  Value addReference(State &S, const Value &Held);
  Value releaseReference(State &S, const Value &Held, const Kind *Of,
                         bool ByHand);
  /// Runs the method of an object that counts its own references, if it is one.
  std::optional<Value> callOwn(State &S, const Value &Held,
                               llvm::StringRef Method);
  void release(State &S, const Value &Held, const Kind *Of);
  /// The same by the smart pointer in \p Smart, whatever it points to.
  void shareFrom(State &S, Place Smart, const Value &Held);
  void releaseFrom(State &S, Place Smart, const Value &Held);
  void excuse(State &S, Symbol Before);
  void end(State &S, const Value &Held, bool Destroys = true);
  void destroy(State &S, Place Whole, uint8_t Frame);
  void runDestructors(State &S, Place Whole, const Kind &Of, uint8_t Frame);
  void leave(State &S, unsigned Depth);
  void smart(State &S, const Instruction &I);
  void assign(State &S, const Instruction &I);
  void forgetClasses(State &S, Place Whole);
  void deleteBlock(State &S, const Instruction &I);
  const Kind *kindOf(Name Key) const;

  // Sequences.cpp
  int64_t length(State &S, Place Sequence);
  /// Zero unless it is a sequence whose length this path knows.
  int64_t knownLength(const State &S, Place Sequence);
  /// Whether \p Of is in an element that its sequence does not have.
  bool isPastEnd(State &S, Place Of);
  bool isWanted(const Value &Key) {
    return Matches && Key.Kind == Value::Number && W.isGiven(Key.Base);
  }
  Value find(State &S, const Instruction &I);
  void keepIterators(State &S, Place Sequence,
                     llvm::function_ref<int64_t(int64_t)> NewIndex);
  void insert(State &S, const Instruction &I);
  void splice(State &S, const Instruction &I);
  void erase(State &S, const Instruction &I);
  void moveElements(State &S, Place Sequence, int64_t From, int64_t To,
                    int64_t By);

  // Commands.cpp
  void api(State &S, const Instruction &I, States &Forked);
  void objectCall(State &S, const Instruction &I, Symbol Self);
  void handleCall(State &S, const Instruction &I, Symbol Self);
  Symbol passArguments(State &S, const Instruction &I, bool Keeps);
  Value argument(State &S, const Instruction &I, size_t Index);
  Symbol objectOf(State &S, const Value &V);
  llvm::SmallVector<Value> elements(State &S, const Value &Array,
                                    const Value &Count);
  void record(State &S, const Instruction &I, Symbol List);
  void addRecording(State &S, Symbol List, Symbol What);
  void openList(State &S, Symbol List, const Value &Allocator,
                const Value &Pipeline);
  void resetAllocator(State &S, const Instruction &I, Symbol Allocator);
  void submit(State &S, const Instruction &I, Symbol Queue);
  void privateData(State &S, const Instruction &I, Symbol List);
  Value bufferIndex(Symbol Chain, int Presents);
  void sizeSwapChain(State &S, Symbol Chain, int64_t Length);
  void swapChainCall(State &S, const Instruction &I, Symbol Chain);
  void endBackBuffers(State &S, Symbol Chain, uint8_t Frame);
  void resize(State &S, const Instruction &I, Symbol Chain);

  // Waits.cpp
  void fenceCall(State &S, const Instruction &I, Symbol Self, States &Forked);
  void request(State &S, const Value &Event, Request What, States &Forked);
  void fulfil(State &S, const Request &What, States &Forked);
  void makeEvent(State &S, const Instruction &I, Symbol Event);
  void waitForThread(State &S, const Value &Event);
  void waitForEvent(State &S, const Value &Event, States &Forked);
  void waitForHandles(State &S, const Instruction &I, States &Forked);

  // Views.cpp
  void viewCall(State &S, const Instruction &I, Symbol Self);
  void makeView(State &S, const Instruction &I);
  /// Whether what \p View points into is still there. Reports it if not.
  bool checkView(State &S, const Value &View, bool IsRead = true);
  void recordView(State &S, Symbol List, const Value &View);
  void recordDescriptor(State &S, Symbol List, const Value &Handle);
  /// For a call that is not followed.
  void recordAddresses(State &S, const Instruction &I);

  // Readbacks.cpp
  void recordCopy(State &S, const Instruction &I, Symbol List);
  bool isForOneUse(const State &S, Symbol Buffer);
  /// For a use of the memory that is mapped from \p Buffer.
  void checkReadback(State &S, Symbol Buffer);

  // Accounts.cpp
  /// Null unless the references to \p Held are being counted, or now can be.
  Account *accountFor(State &S, const Value &Held);
  Account &open(State &S, Symbol Object, Account::SortKind Sort);
  void noteStore(State &S, Place To, const Value &New, uint8_t Frame);
  void noteDrop(State &S, Place From, uint8_t Frame, bool IsReplaced = false);
  void noteDrops(State &S, Place Whole, uint8_t Frame);
  void noteAddRef(State &S, const Value &Held);
  void notePayment(State &S, const Value &Held, Place Through);
  void noteRelease(State &S, const Value &Held);
  void credit(State &S, const Value &Held);
  void debit(State &S, const Value &Held, bool ByHand);
  void overdraw(State &S, const Value &Held);

  // Doubts.cpp
  /// Allows for what the other side would have done to the GPU's work, or with
  /// \p OnlyHolders to those who hold back buffers.
  void guessWork(State &S, const Instruction &Branch, bool Side,
                 bool OnlyHolders);
  void guessCounts(State &S, const Instruction &Branch, bool Side,
                   const Condition &Test);
  const Instruction *openGuess(const State &S, Symbol About) const;
  void noteChange(State &S, Symbol Object);
  /// Stops counting what is in the places with these names.
  void loseCounts(State &S, const NameFilter &Names,
                  llvm::function_ref<bool(const Account &)> IsSpared = nullptr);
  void expose(State &S, const Value &Pointer);
  bool isInSight(State &S, Place Home);

  // Acquisitions.cpp
  void countedCall(State &S, const Instruction &I, States &Forked);
  bool use(State &S, const Value &Held);
  void lend(State &S, const Instruction &I, const Argument &Each);
  void fill(State &S, const Instruction &I, const Value &Out, Symbol Source);
  void fillPerhaps(State &S, const Value &Out, bool IsShared);
  void fillSlots(State &S, const Value &First, const Value &Length);
  /// The outputs of a call that succeeds, and of one that fails.
  void fillAll(State &S, const Instruction &I, Symbol Source);
  void fillNone(State &S, const Instruction &I);
  void enumerate(State &S, const Instruction &I, States &Forked);
  void fail(State &S, const Instruction &I, States &Forked);
  void makeHandle(State &S, const Instruction &I, States &Forked);
  bool meetsHalfBuilt(const State &S, const Value &Held) const;
  bool isSureTeardown(const State &S) const;
  void releaseByHand(State &S, const Instruction &I, const Value &Held);
  void outlive(State &S, Miscount::FaultKind Kind, Symbol Library);

  // Leaks.cpp
  Trail trail(uint8_t Frame);
  Miscount &miscount(State &S, Miscount::FaultKind Kind, const Value &Held);
  Miscount &miscount(State &S, Miscount::FaultKind Kind, Symbol Object,
                     Place Subject, Trail At);
  const Home *blamed(const Account &Object, Trail Failure = 0) const;
  void reportLeak(State &S, Symbol Object);
  bool hasTooFewHolders(State &S, Symbol Object);

  // Survivors.cpp
  std::optional<unsigned> releasesToEnd(State S, Symbol Object);
  bool isSetForGood(Place Holder);
  bool isHeldForGood(const State &S, Symbol Block);

  // Unfunded.cpp
  bool releasesAtEnd(State S, Symbol Object, Place Keeper, const Routine &Root);

  // Reports.cpp
  Site here() const { return siteIn(depth()); }
  Site siteIn(uint8_t Frame) const;
  Fault &report(Fault::FaultKind Kind, Place Subject, uint8_t Frame);
  /// Has \p What tell of the last submission that is \p Running.
  void blame(Fault &What, const State &S, Work Running);
  /// Reports it if work that uses \p What may still be running.
  void reportInFlight(State &S, Fault::FaultKind Kind, Symbol What,
                      const Value &Named);
  void reportDeadRecording(State &S, const Recording &Use, const Site &Submit);
  bool isPrivate(Symbol Of);
  bool isPrivatePlace(Place Of);

  World W;
  const Linked &Code;
  Skips &Branches;
  const Sight &Seen;
  const Aim Goal;
  std::vector<Frame> Frames;
  /// A smart pointer is destroying what it has owned.
  bool IsAutomatic = false;
  /// The destructors that run do so for an exception.
  bool IsUnwinding = false;
  unsigned MessagesTried = 0;
  /// The first symbol of this turn.
  Symbol TurnStart = 0;
  /// The names of the allocators that any path has reset.
  llvm::DenseSet<Name> EverReset;
  std::vector<Story> Trails{1};
  /// The calls that have been made to fail in this turn.
  llvm::DenseSet<uint64_t> Failed;
  /// The instructions that the run may still execute. A fork counts as several.
  long Budget;
  /// What the budget was at first.
  long Granted;
};

} // namespace clang::tidy::d3d12::vm

#endif
