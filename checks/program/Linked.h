// The programs of one or more files as one: who calls whom, and what each
// function may do through its callees.

#ifndef D3D12_TIDY_PROGRAM_LINKED_H
#define D3D12_TIDY_PROGRAM_LINKED_H

#include "checks/program/Program.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallVector.h"
#include <bitset>
#include <deque>

namespace clang::tidy::d3d12::vm {

enum class Effect : uint32_t {
  None = 0,
  Moves = 1 << 0, ///< Changes who holds an object.
  Releases = 1 << 1,
  Makes = 1 << 2,
  MakesVital = 1 << 3,
  Lends = 1 << 4, ///< Takes a pointer, an address or a descriptor of an object.
  Records = 1 << 5,
  OpensList = 1 << 6,
  ResetsAllocator = 1 << 7,
  Submits = 1 << 8,
  Signals = 1 << 9,
  Waits = 1 << 10,
  /// For an event or the like.
  Blocks = 1 << 11,
  Resizes = 1 << 12,
  Presents = 1 << 13,
  Unmaps = 1 << 14,
  Keeps = 1 << 15,  ///< Puts an object where it outlives the function.
  Passes = 1 << 16, ///< Stores, returns or hands on a pointer of any type.
  /// Does by hand what a smart pointer would do, or what none survives.
  Counts = 1 << 17,
  Obtains = 1 << 18, ///< A reference, a handle or a block, new or not.
  /// Runs code that is out of sight, and can get at a fence or a queue.
  LeavesSight = 1 << 19,
  MayWait = Blocks | LeavesSight,
  Dispatches = 1 << 20, ///< A window's messages.
  /// Gives code that is out of sight what may lead to a list.
  ShowsList = 1 << 21,
  MayDoAnyWork = MayWait | ShowsList,
  LLVM_MARK_AS_BITMASK_ENUM(ShowsList)
};

/// A set of names that may hold more than were added.
class NameFilter {
public:
  void add(Name Label) {
    for (const unsigned Shift : Shifts)
      Bits.set((Label >> Shift) % Bits.size());
  }
  bool mayHave(Name Label) const {
    return llvm::all_of(Shifts, [&](unsigned Shift) {
      return Bits[(Label >> Shift) % Bits.size()];
    });
  }
  /// Whether that changes it.
  bool absorb(const NameFilter &Other) {
    return std::exchange(Bits, Bits | Other.Bits) != Bits;
  }

private:
  /// With one bit for a name, a hundred names would match one in twenty others.
  static constexpr unsigned Shifts[] = {0, 16, 32};
  std::bitset<2048> Bits;
};

struct Routine {
  struct Use {
    const Routine *By;
    const Instruction *At;
  };

  const Function &Body;
  const Program &Unit;
  Effect Effects = Effect::None;
  /// The same without what it calls only if the device is lost.
  Effect Usual = Effect::None;
  NameFilter Writes;
  /// The fields and globals with pointers that it or its callees name.
  NameFilter Names;
  std::vector<Use> Uses;
  /// Its instructions and those of its callees, up to a large number.
  uint32_t Size = 0;

  /// Whether its address is taken.
  bool isMentioned() const {
    return llvm::any_of(
        Uses, [](const Use &Each) { return Each.At->Kind == Op::Mention; });
  }
  bool may(Effect Any) const { return hasAny(Effects, Any); }
  bool mayUsually(Effect Any) const { return hasAny(Usual, Any); }
};

/// A class of the linked program.
struct Kind {
  const Class &Declared;
  size_t Index;
  llvm::SmallVector<const Kind *, 1> Bases, Derived;
  /// Stands for the destruction of an object by a caller that is not in sight.
  Instruction End;

  bool isOrDerives(const Kind &Base) const;
  bool hasDestructor() const;
};

class Linked {
public:
  explicit Linked(llvm::ArrayRef<const Program *> Units);

  /// Several programs in one project may define a key. These give the one whose
  /// file is nearest to \p From, or null.
  const Routine *routine(Name Key, Name From) const;
  const Kind *kind(Name Key, Name From) const;
  /// Null unless the program has just one that does anything with Direct3D.
  const Routine *windowProcedure() const { return WindowProcedure; }
  /// The key of the method that \p Of has for \p Selector, or zero.
  Name overrider(const Kind &Of, Name Selector) const;

  /// The body of that method, or null.
  const Routine *method(const Kind *Of, Name Selector) const;
  /// The bodies that \p I may run or, for a Mention, names.
  llvm::ArrayRef<const Routine *> targets(const Instruction &I) const;
  /// Whether a call may also run a body that is not in sight.
  bool mayLeaveSight(const Instruction &Call) const;
  Effect effectsOf(const Instruction &I) const;
  /// Whether destroying the parts of an \p Of may wait for the GPU.
  bool partsMayWait(const Kind &Of) const;
  /// The same for its destructor too, and for the classes derived from it.
  bool destructionMayWait(const Kind &Of) const;

  llvm::StringRef spelling(Name Label) const { return Spellings.lookup(Label); }

  bool isReported(Name Storage, bool AsLeak) const {
    return Reported.contains({Storage, AsLeak});
  }

  std::deque<Routine> Routines;
  std::deque<Kind> Kinds;
  /// The functions whose address is taken, as a thread's is, but for window
  /// procedures.
  std::vector<const Routine *> Callbacks;
  /// Stands for the end of the program.
  const Instruction End{Op::Stop};

private:
  struct Resolved {
    llvm::SmallVector<const Routine *, 1> Targets;
    bool IsOpen = false;
  };

  void add(const Program &Unit);
  Resolved resolve(const Instruction &I, const Routine &In) const;
  Resolved resolveVirtual(const Instruction &I, const Routine &In) const;
  /// Without those of its targets.
  Effect ownEffectsOf(const Instruction &I) const;
  Effect effectsOfCall(const Instruction &I) const;
  void spreadEffects();
  void measure();
  void findCallbacks();
  size_t nearness(Name File, Name Other) const;
  bool mayWait(const Kind &Of, bool WithOwn,
               llvm::SmallVectorImpl<const Kind *> &Seen) const;

  llvm::DenseMap<Name, llvm::SmallVector<Routine *, 1>> RoutinesByKey;
  llvm::DenseMap<Name, llvm::SmallVector<Kind *, 1>> KindsByKey;
  llvm::DenseMap<const Instruction *, Resolved> Calls;
  llvm::DenseMap<Name, llvm::StringRef> Spellings;
  llvm::DenseSet<std::pair<Name, unsigned>> Reported;
  const Routine *WindowProcedure = nullptr;
};

} // namespace clang::tidy::d3d12::vm

#endif
