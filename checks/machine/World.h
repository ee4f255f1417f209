// The values, places and symbols that the states of one run have in common.

#ifndef D3D12_TIDY_MACHINE_WORLD_H
#define D3D12_TIDY_MACHINE_WORLD_H

#include "checks/program/Linked.h"
#include "llvm/Support/Allocator.h"

namespace clang::tidy::d3d12::vm {

/// A value that is not known, or the identity of an object. Zero is none.
using Symbol = uint32_t;
/// A variable, a field or an element. Zero is none.
using Place = uint32_t;

using AccessPath = llvm::SmallVector<Name, 2>;

struct Value {
  enum ValueKind : uint8_t {
    Number,  ///< Base + Offset.
    Address, ///< Of the place Base.
    // The views into the object Base, which hold no reference to it.
    CpuHandle,
    GpuHandle,
    GpuAddress,
    BlobMemory,
    Mapped, ///< Offset says by which Map.
    // What the parts of a place hold that have no value of their own.
    Zeroed,
    Unset,
    Opaque,
  };

  ValueKind Kind = Number;
  uint32_t Base = 0;
  int64_t Offset = 0;
  /// The place that it was last read from, and the frame that named it.
  Place From = 0;
  uint8_t Frame = 0;
  /// A number: it depends on a guess. A handle: its Offset is not known.
  bool IsUnsure = false;
  /// The last place on its way that is no plain local.
  Place Keeper = 0;

  static Value of(int64_t Constant) { return {Number, 0, Constant}; }
  bool isConstant() const { return Kind == Number && !Base; }
  bool isNull() const { return isConstant() && !Offset; }
  bool isView() const { return Kind >= CpuHandle && Kind <= Mapped; }
  bool isMarker() const { return Kind >= Zeroed; }
  /// The symbol that it is, if it is nothing more.
  Symbol symbol() const { return Kind == Number && !Offset ? Base : 0; }
};

/// The place that one of them was read from, if the other is a literal.
inline Place soleSource(const Value &A, const Value &B) {
  return B.isConstant() && !B.From   ? A.From
         : A.isConstant() && !A.From ? B.From
                                     : 0;
}

struct Condition {
  Relation Which = Relation::Equal;
  Value Left, Right;
  bool IsUnsigned = false, IsNegated = false;
};

struct SymbolInfo {
  enum OriginKind : uint8_t {
    Made,      ///< An object or a block that this run made.
    Initial,   ///< What Home held when the run began.
    Parameter, ///< Of the function that the run began with.
    Lost,      ///< It may be any other value.
    Test,      ///< The truth of Holds.
    Poll,      ///< The completed value of the fence Source.
  };
  OriginKind Origin = Lost;
  /// No code in sight constrains it, so a branch on it can go either way.
  bool IsFree = false;
  Place Home = 0;
  /// For a function that was looked up, its library. For a swap chain's
  /// waitable object or a shared handle, the object that it is for.
  Symbol Source = 0;
  Condition Holds;
  /// A driver has passed it, or it was read from memory that was never written.
  bool IsArgument = false, IsUnset = false;
  /// The swap chain whose current buffer it gives.
  Symbol Indexes = 0;
  /// What it points to, once that has been met.
  Place Target = 0;
};

struct PlaceInfo {
  enum StepKind : uint8_t { Local, Global, Pointee, Field, Element };
  StepKind Kind = Local;
  Place Parent = 0;
  Name Label = 0;
  /// An element is at Base + Index. A pointee is the array that Base points to.
  Symbol Base = 0;
  int64_t Index = 0;
  /// Tells a field or a global from its namesakes.
  Name Key = 0;
  /// It is a parameter, a temporary or a field of one of the SDK's
  /// descriptions, whose value has a better name.
  bool IsAlias = false;
  bool IsInternal = false, IsSmart = false, HasSymbolicElements = false;
  /// It is a smart pointer to a COM object.
  bool IsCounted = false;
  /// It is one that has been read, which is all that a run may see of it.
  bool Lends = false;
  /// The class that a smart pointer points to.
  const vm::Kind *Owns = nullptr;
  /// The last method that has named it as a field of `this`.
  const Routine *NamedBy = nullptr;
  /// In the order in which they were first met, as when they were constructed.
  llvm::SmallVector<Place, 2> Children;
  /// See World::label().
  Name LastLabel = 0;
  Place Root = 0;
};

/// A list whose elements stay where they are as it grows.
template <typename T> class StableList {
public:
  T &operator[](size_t Index) const { return *All[Index]; }
  size_t size() const { return All.size(); }
  T &add(T New) {
    return *All.emplace_back(new (Storage.Allocate()) T(std::move(New)));
  }

private:
  llvm::SpecificBumpPtrAllocator<T> Storage;
  std::vector<T *> All;
};

class World {
public:
  explicit World(const Linked &Code);

  Value fresh(SymbolInfo Info = {});
  /// The same symbol for the same operands.
  Value computed(Operator Which, const Value &Left, const Value &Right);
  SymbolInfo &symbol(Symbol Id) { return Symbols[Id]; }
  PlaceInfo &operator[](Place Id) { return Places[Id]; }

  /// \p Level counts the outer calls of the same function.
  Place local(const Routine &In, const Instruction &I, unsigned Level);
  Place global(const Instruction &I);
  Place field(Place Of, Name Label);
  Place field(Place Of, const Instruction &I);
  Place element(Place Of, Symbol Base, int64_t Index);
  /// The field or element of \p Of that \p Like is of its own parent.
  Place step(Place Of, Place Like);
  /// What \p Pointer points to, or zero if that is no place.
  Place target(const Value &Pointer);
  /// The same if that place has been met already, else zero.
  Place knownTarget(const Value &Pointer) const {
    return Pointer.Kind == Value::Address ? Pointer.Base
                                          : Symbols[Pointer.symbol()].Target;
  }
  Place root(Place Of) const { return Places[Of].Root; }
  bool mayHaveLabel(Name Label) const { return Labels.mayHave(Label); }
  /// The last name on the way to \p Of.
  Name label(Place Of) const { return Places[Of].LastLabel; }
  /// The keys of the fields and the global on the way to \p Of, from the last
  /// pointer on. Empty for a plain local, or for part of a description.
  AccessPath pathOf(Place Of) const;
  bool isLasting(Place Of) const;
  /// Whether a driver has passed it, or a pointer to where it was read from.
  bool isGiven(Symbol Id) const {
    const PlaceInfo &Root = Places[root(Symbols[Id].Home)];
    return Symbols[Id].IsArgument ||
           (Root.Kind == PlaceInfo::Pointee && Symbols[Root.Base].IsArgument &&
            Symbols[Id].Origin != SymbolInfo::Made);
  }
  /// The symbol of the object that \p Pointer points to or into, or zero.
  Symbol objectAt(const Value &Pointer) const;
  /// The address of \p Of, as a symbol if it is a whole block.
  Value pointerTo(Place Of) const;
  /// Whether other files can get at it through a global.
  bool isPublic(Place Of) const;

  /// Whether two symbols are known or presumed to be different objects.
  bool areDistinct(Symbol A, Symbol B) const;
  /// \p Of or, if that has no name, the pointer or reference to it.
  Place named(Place Of) const;
  /// As the source would spell it, from the last pointer on.
  std::string spell(Place Of) const;

  const Linked &Code;

private:
  /// Tells a place from all others.
  using Identity = std::pair<uint64_t, uint64_t>;

  /// The place, and whether it is new. \p Key tells it from its siblings.
  std::pair<Place, bool> intern(PlaceInfo::StepKind Kind, Place Parent,
                                Name Label, Symbol Base, uint64_t Key);

  /// The nearest place on the way to \p Of that has a key, or zero.
  Place keyed(Place Of) const;

  StableList<PlaceInfo> Places;
  StableList<SymbolInfo> Symbols;
  NameFilter Labels;
  llvm::DenseMap<Identity, Place> ByKey;
  llvm::DenseMap<std::tuple<uint8_t, Symbol, int64_t, Symbol, int64_t>, Symbol>
      Computed;
};

/// The fields that the machine adds to an object.
constexpr Name ClassField = 1, SizeField = 2;
/// The one field of a descriptor's handle.
constexpr llvm::StringRef HandleField = "ptr";

} // namespace clang::tidy::d3d12::vm

#endif
