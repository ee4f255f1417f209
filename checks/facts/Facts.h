// A function reduced to what it does with references. Nothing here, and nothing
// in the solver, knows the AST.

#ifndef D3D12_TIDY_FACTS_FACTS_H
#define D3D12_TIDY_FACTS_FACTS_H

#include "checks/facts/Bitmask.h"
#include "checks/facts/Range.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/raw_ostream.h"
#include <optional>
#include <string>
#include <vector>

namespace clang::tidy::d3d12 {

using CellId = uint32_t;
using FactId = uint32_t;
using BlockId = uint32_t;
constexpr uint32_t NoId = ~0U;

enum class CellKind : uint8_t { Scalar, Pointer, Smart };

enum class Home : uint8_t {
  Temporary,
  Local,
  Parameter,
  External, ///< Outlives the call: a field, a global, an out-parameter.
  Result,
};

/// Something that holds a value: a variable, a field path, a temporary.
struct Cell {
  std::string Name;
  CellKind Kind = CellKind::Scalar;
  Home Where = Home::Temporary;
  /// The position among the locals in scope, which Op::Unwind compares.
  uint32_t Depth = 0;
  /// The solver follows each object that first appears in this cell.
  bool Origin = false;
  /// After this fact, code that the analysis cannot see may change it.
  FactId ExposedFrom = NoId;
  /// Text that did not compile names it, and may do anything to it.
  bool Obscured = false;
  /// It is never released or copied, so no reference can be meant for it.
  bool OnlyUsed = false;
  /// Its type is one that GPU work refers to.
  bool GpuObject = false;
  /// It is part of a local whose destructor may read it, and so is External.
  bool EndsInDestructor = false;

  bool diesWithScope() const { return Where < Home::External; }
};

enum class Op : uint8_t {
  Declare, ///< Cell comes into scope, unset.
  Set,     ///< Cell gets a number within Value, or null.
  Copy,    ///< Cell gets the bits of Source.
  Assume,  ///< The path goes on only if Cell is within Value.
  Compare, ///< The same if Cell and Source are equal and Number is 1, or differ
           ///< and it is 0.
  Acquire, ///< Cell gets an object. Source gets the call's status.
  AddRef,
  Release,
  Reset,   ///< A smart pointer releases what it holds, if anything.
  Use,     ///< Cell is read, and changes no count.
  Stash,   ///< Source is stored out of sight, in the container Cell if known.
  Escape,  ///< Anything may happen to the object in Cell.
  Expose,  ///< From here on, unseen code may change Cell.
  Forget,  ///< Cell now stands for other storage, or has changed unseen.
  Destroy, ///< The memory of Cell is freed or cleared, with no destructor.
  Tie,     ///< The object in Cell lives while Source holds its own.
  Record,  ///< GPU work refers to Cell, through the command list Source.
  Submit,  ///< The command list Source, or any if none, goes to the GPU.
  Wait,    ///< All submitted work has finished.
  Unload,  ///< Code that objects may need goes away, as by FreeLibrary.
  Obscure, ///< The path may be impossible from here on, and shows nothing.
  Call,    ///< Any other call, with whose order a release must not swap.
  Unwind,  ///< The cells of depth Number and deeper go out of scope.
  Jump,    ///< A return, throw, goto, break or continue, to block Number.
  Exit,    ///< The function ends with the Outcome in Number.
};

/// How a call ends. A function without a numeric result always ends in Zero.
enum class Outcome : uint8_t { Negative, Zero, Positive, Throws };
constexpr unsigned NumOutcomes = 4;
/// The results of the outcomes that return.
inline constexpr Range SignRanges[] = {Range::negative(), Range::zero(),
                                       Range::atLeast(1)};

/// Bit i stands for Outcome i. The first three also serve as the signs that a
/// number may have.
enum class OutcomeSet : uint8_t {
  None = 0,
  Negative = 1 << 0,
  Zero = 1 << 1,
  Positive = 1 << 2,
  Returns = Negative | Zero | Positive,
  Throws = 1 << 3,
  LLVM_MARK_AS_BITMASK_ENUM(Throws)
};

inline OutcomeSet setOf(Outcome Only) {
  return OutcomeSet(1U << unsigned(Only));
}
inline bool includes(OutcomeSet Set, Outcome Which) {
  return hasAny(Set, setOf(Which));
}

/// What a function has done to an object that it was given.
enum class Fate : uint16_t {
  None = 0,
  Null = 1 << 0, ///< The path shows that there was no object.
  Released = 1 << 1,
  Stored = 1 << 2, ///< Where it outlives the call, with no reference added.
  Escaped = 1 << 3,
  AddRefed = 1 << 4,
  Shared = 1 << 5,     ///< Something may have added a reference of its own.
  Recorded = 1 << 6,   ///< In a command list.
  Referenced = 1 << 7, ///< GPU work may refer to it.
  Dereferenced = 1 << 8,
  Adopted = 1 << 9,   ///< By a smart pointer.
  Read = 1 << 10,     ///< The pointer is, if only to compare it.
  Used = 1 << 11,     ///< The object is needed.
  Retained = 1 << 12, ///< Something has probably added a reference.
  Kept = 1 << 13,     ///< Something may need it later, and adds no reference.
  LLVM_MARK_AS_BITMASK_ENUM(Kept)
};

/// What a function has done that concerns every object.
enum class GpuStep : uint8_t {
  None = 0,
  Submitted = 1 << 0,
  MayHaveWaited = 1 << 1, ///< Since the last submit.
  Waited = 1 << 2,        ///< Since the last submit.
  Unloaded = 1 << 3,
  LLVM_MARK_AS_BITMASK_ENUM(Unloaded)
};

struct Fact {
  /// Details, each for the operations named.
  enum Flag : uint32_t {
    None = 0,
    // Acquire. With none of the first three, the cell owns a reference.
    IsFailed = 1 << 0,   ///< The call failed, and the cell is null.
    IsUnknown = 1 << 1,  ///< It may or may not come with a reference.
    IsBorrowed = 1 << 2, ///< It comes with none.
    MayBeNull = 1 << 3,  ///< Also Release, AddRef: null is skipped.
    IsDoubtful = 1 << 4, ///< Null or not, by a status that cannot be followed.
    IsSole = 1 << 5,     ///< A new object, which nothing else holds.
    IsHandle = 1 << 6,   ///< Not a COM object.
    MustCheck = 1 << 7,  ///< A Create call, whose status should be tested.
    EndsSearch = 1 << 8, ///< Fails only with the one code that ends a list.
    MayReplace = 1 << 9, ///< The callee may trade in what the cell holds.
    MayLack = 1 << 10,   ///< Null, though the code may expect an object.
    // Copy.
    AsView = 1 << 11, ///< Points at or into the object, and can never own it.
    AsMove = 1 << 12, ///< A smart pointer's reference goes along.
    Adopts = 1 << 13, ///< A smart pointer will release what it is given.
    // Use.
    Dereferences = 1 << 14,
    OnlyCompares = 1 << 15,
    MayRetain = 1 << 16,  ///< The callee may add a reference of its own.
    WillRetain = 1 << 17, ///< It probably does. Acquire: the giver has one.
    Retains = MayRetain | WillRetain,
    MayKeep = 1 << 18, ///< It may need the object later, and add no reference.
    // Release, AddRef.
    CountIsRead = 1 << 19,
    // Record, Submit, Wait. For Stash, the callee may also change the count.
    // For the Copy of a view, nothing may ever go through it.
    // For Obscure, the other paths may be impossible too.
    Perhaps = 1 << 20, ///< Enough to refuse a fix, and too little to warn.
    Unseen = 1 << 21,  ///< Submit: a closed list goes to an unseen function.
    // Set.
    Bytewise = 1 << 22, ///< No smart pointer's code runs.
    // Any.
    ByCallee = 1 << 23, ///< Stands for what a callee's contract says.
    Implicit = 1 << 24, ///< Done by a smart pointer or a cast, or on entry.
    LLVM_MARK_AS_BITMASK_ENUM(Implicit)
  };

  Op Kind;
  CellId Cell = NoId;
  CellId Source = NoId;
  Flag Flags = None;
  uint32_t Number = 0;
  /// The lowering's key to the source code.
  uint32_t Site = NoId;
  Range Value;

  static Fact set(CellId Cell, Range Value, Flag Flags = None) {
    return {Op::Set, Cell, NoId, Flags, 0, NoId, Value};
  }
  /// Whether it has any of \p Wanted.
  bool has(Flag Wanted) const { return hasAny(Flags, Wanted); }
  /// Whether it can tell if a release comes before it or after.
  bool isLoud() const { return Kind == Op::Call || has(CountIsRead); }
  bool nulls() const { return Kind == Op::Set && Value.isZero(); }
  /// Whether cells cease to be, by their scope or by being freed.
  bool endsMemory() const { return Kind == Op::Unwind || Kind == Op::Destroy; }
  /// The cell whose value this fact replaces, if any.
  CellId written() const;
};

/// Each prints a space and a word for every flag that is set.
void print(OutcomeSet Set, llvm::raw_ostream &OS);
void print(Fate Set, llvm::raw_ostream &OS);
void print(GpuStep Set, llvm::raw_ostream &OS);
void print(Fact::Flag Set, llvm::raw_ostream &OS);

/// The values that one cell is known to have when the function begins.
using Given = std::optional<std::pair<CellId, Range>>;

struct Block {
  FactId Begin = 0, End = 0;
  /// Any may be taken; a branch starts with its Assume. None ends the path.
  llvm::SmallVector<BlockId, 2> Next;
};

/// Blocks are in source order, starting with the entry, and so are facts.
struct FactGraph {
  std::vector<Cell> Cells;
  std::vector<Fact> Facts;
  std::vector<Block> Blocks;

  BlockId blockOf(FactId Id) const;
  void dump(llvm::raw_ostream &OS) const;
};

} // namespace clang::tidy::d3d12

#endif
