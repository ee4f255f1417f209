// Runs a linked program on symbolic values, callees included.
//
// It follows a few paths exactly and drops the rest, so that each fault has a
// path. Every call of the SDK succeeds. Where it must guess, it guesses that
// the program has waited.

#ifndef D3D12_TIDY_TIMELINE_MACHINE_H
#define D3D12_TIDY_TIMELINE_MACHINE_H

#include "checks/timeline/Fault.h"
#include "checks/timeline/Fences.h"
#include "checks/timeline/Memory.h"
#include "checks/timeline/Skips.h"
#include "llvm/ADT/DenseSet.h"

namespace clang::tidy::d3d12::gpu {

/// Keeps the states that differ most, with the one that has come furthest
/// first.
void thin(States &All, size_t MaxStates = 8);
/// Whether \p S has returned from \p Body with a result that says it failed.
bool hasFailed(const Routine &Body, const State &S);

class Machine {
public:
  /// Unless \p IsWhole, other files may derive from the classes of headers.
  Machine(const Linked &Code, Skips &Branches, bool IsWhole)
      : W(Code), Code(Code), Branches(Branches), IsWhole(IsWhole) {}

  /// Calls \p Entry with unknown arguments, the first of which is \p Self if
  /// that is given.
  States call(const Routine &Entry, States Before,
              std::optional<Value> Self = std::nullopt);
  /// An object that is not constructed yet, or one in an unknown state.
  Value newObject(State &S, const Kind &Of);
  Value unknownObject() { return W.fresh({SymbolInfo::Initial}); }
  /// Faults are placed at the first instruction of \p From.
  void destroyObject(State &S, const Value &Self, const Routine &From);
  /// Reports what \p S leaves dead in a list that its caller will submit.
  void checkOpenLists(State &S);

  bool isSpent() const { return Budget <= 0; }

  std::vector<Fault> Faults;
  /// The resets of allocators that have run.
  llvm::DenseSet<const Instruction *> Resets;
  unsigned Turn = 0;

private:
  struct Frame {
    const Routine *In;
    const Instruction *At;
    size_t Base;
  };
  /// The states that wait at each instruction.
  using Agenda = std::map<uint32_t, States>;

  // Control.cpp
  States run(const Routine &Body, States Entering);
  void step(State &S, const Instruction &I, States &Forked);
  void jump(State S, const Instruction &I, Agenda &Next, States &Returned);
  void branch(State S, const Instruction &I, Agenda &Next);
  bool limitLoop(State &S, const Instruction &I, const Condition &Test,
                 std::array<bool, 2> &Sides);
  bool repeat(State &S, const Instruction &I);
  State::Loop *loopOf(State &S, Register Id);
  Value &reg(State &S, Register Id) {
    return S.Registers[Frames.back().Base + Id];
  }
  uint8_t depth() const { return Frames.size() - 1; }

  // Access.cpp
  void access(State &S, const Instruction &I);
  Value addressOf(Place Of) const {
    return {Value::Address, Of, 0, 0, depth()};
  }
  /// Zero for a view, and for a null pointer, which also ends the path.
  Place follow(State &S, const Value &Pointer);
  Value load(State &S, const Value &Pointer);
  void compute(State &S, const Instruction &I);

  // Calls.cpp
  void calls(States &Batch, const Instruction &I);
  States enter(const Routine &Callee, const Instruction &I, States Entering);
  const Routine *calleeOf(State &S, const Instruction &I);
  bool isWorthEntering(const Routine &Callee) const;
  void pushFrame(State &S, const Routine &Callee, llvm::ArrayRef<Value> Values);
  void skipCall(State &S, const Instruction &I,
                llvm::ArrayRef<const Routine *> Bodies, bool IsUnseen);
  void skipBody(State &S, const Routine &Body);
  void gap(State &S, Name Word);
  /// Forgets what code with these effects could have changed.
  void doubt(State &S, Effect May);
  void setResult(State &S, const Instruction &I);

  // Lifetimes.cpp
  void release(State &S, const Value &Held, const Kind *Of);
  void excuse(State &S);
  void end(State &S, const Value &Held);
  void destroy(State &S, Place Whole, uint8_t Frame);
  void runDestructors(State &S, Place Whole, const Kind &Of);
  void leave(State &S, unsigned Depth);
  void smart(State &S, const Instruction &I);
  void assign(State &S, const Instruction &I);
  void deleteBlock(State &S, const Instruction &I);
  const Kind *kindOf(Name Key) const;

  // Sequences.cpp
  int64_t length(State &S, Place Sequence);
  void insert(State &S, const Instruction &I);
  void erase(State &S, const Instruction &I);
  void moveElements(State &S, Place Sequence, int64_t From, int64_t To,
                    int64_t By);

  // Commands.cpp
  void api(State &S, const Instruction &I, States &Forked);
  void objectCall(State &S, const Instruction &I, Symbol Self);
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
  void swapChainCall(State &S, const Instruction &I, Symbol Chain);
  void resize(State &S, const Instruction &I, Symbol Chain);

  // Waits.cpp
  void fenceCall(State &S, const Instruction &I, Symbol Self, States &Forked);
  void request(State &S, const Value &Event, Request What, States &Forked);
  void fulfil(State &S, const Request &What, States &Forked);
  void waitForEvent(State &S, const Value &Event, States &Forked);
  void waitForHandles(State &S, const Instruction &I, States &Forked);

  // Views.cpp
  void viewCall(State &S, const Instruction &I, Symbol Self);
  void makeView(State &S, const Instruction &I);
  /// Whether what \p View points into is still there. Reports it if not.
  bool checkView(State &S, const Value &View);
  void recordView(State &S, Symbol List, const Value &View);

  // Reports.cpp
  Site here() const { return siteIn(depth()); }
  Site siteIn(uint8_t Frame) const;
  Fault &report(Fault::FaultKind Kind, Place Subject, uint8_t Frame);
  /// Reports it if work that uses \p What may still be running.
  void reportInFlight(State &S, Fault::FaultKind Kind, Symbol What,
                      const Value &Named);
  void reportDeadRecording(State &S, const Recording &Use, const Site &Submit);
  bool isPrivate(Symbol Of);

  World W;
  const Linked &Code;
  Skips &Branches;
  const bool IsWhole;
  std::vector<Frame> Frames;
  /// The instructions that the run may still execute. A fork counts as several.
  long Budget = 400000;
};

} // namespace clang::tidy::d3d12::gpu

#endif
