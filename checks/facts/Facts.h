// A function reduced to what it does with references. Nothing here, and nothing
// in the solver, knows the AST.

#ifndef D3D12_TIDY_FACTS_FACTS_H
#define D3D12_TIDY_FACTS_FACTS_H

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

/// Details of a fact, each for the operations named.
enum FactFlag : uint32_t {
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
  // Copy.
  AsView = 1 << 9,  ///< Points at or into the object, and can never own it.
  AsMove = 1 << 10, ///< A smart pointer's reference goes along.
  Adopts = 1 << 11, ///< A smart pointer will release what it is given.
  // Use.
  Dereferences = 1 << 12,
  OnlyCompares = 1 << 13,
  MayRetain = 1 << 14,  ///< The callee may add a reference of its own.
  WillRetain = 1 << 15, ///< It probably does.
  Retains = MayRetain | WillRetain,
  MayKeep = 1 << 25, ///< It may need the object later, and add no reference.
  // Release, AddRef.
  CountIsRead = 1 << 16,
  // Record, Submit, Wait. For Stash, the callee may also change the count. For
  // Obscure, the other paths may be impossible too.
  Perhaps = 1 << 17, ///< Enough to refuse a fix, and too little to warn.
  Unseen = 1 << 18,  ///< Submit: a closed list goes to an unseen function.
  // Any.
  ByCallee = 1 << 19, ///< Stands for what a callee's contract says.
  Implicit = 1 << 20, ///< Done by a smart pointer, or on entry.
  // Acquire.
  MayReplace = 1 << 21, ///< The callee may trade in what the cell holds.
  MayLack = 1 << 22,    ///< Null, though the code may expect an object.
  // Set.
  Bytewise = 1 << 24, ///< No smart pointer's code runs.
};

/// What a function has done to an object that it was given.
enum Fate : uint32_t {
  FateNull = 1 << 0,
  FateReleased = 1 << 1,
  FateStored = 1 << 2,
  FateEscaped = 1 << 3,
  FateAddRefed = 1 << 4,
  FateShared = 1 << 5,
  FateRecorded = 1 << 6,
  FateReferenced = 1 << 7,
  FateDereferenced = 1 << 8,
  FateAdopted = 1 << 9,
  FateRead = 1 << 10,
  FateUsed = 1 << 11,
  FateRetained = 1 << 12,
  FateKept = 1 << 13,
};

enum GpuStep : uint32_t {
  DidSubmit = 1 << 0,
  MayHaveWaited = 1 << 1, ///< Since the last submit.
  DidWait = 1 << 2,       ///< Since the last submit.
  DidUnload = 1 << 3,
};

struct Fact {
  Op Kind;
  CellId Cell = NoId;
  CellId Source = NoId;
  uint32_t Flags = 0;
  uint32_t Number = 0;
  /// The lowering's key to the source code.
  uint32_t Site = NoId;
  Range Value;

  static Fact set(CellId Cell, Range Value, uint32_t Flags = 0) {
    return {Op::Set, Cell, NoId, Flags, 0, NoId, Value};
  }

  bool has(uint32_t Flag) const { return Flags & Flag; }
  /// Whether it can tell if a release comes before it or after.
  bool isLoud() const { return Kind == Op::Call || has(CountIsRead); }
  /// The cell whose value this fact replaces, if any.
  CellId written() const;
};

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
