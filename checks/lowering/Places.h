#ifndef D3D12_TIDY_LOWERING_PLACES_H
#define D3D12_TIDY_LOWERING_PLACES_H

#include "checks/contracts/Contract.h"
#include "llvm/ADT/MapVector.h"
#include <map>

namespace clang::tidy::d3d12 {

/// What a cell stands for in the source: a variable, a part of another place,
/// a temporary, or the value of an expression over other places.
struct Place {
  CellId Parent = NoId;
  Step How;
  const VarDecl *Var = nullptr;
  QualType Type;
  /// Its value follows from other places, and is lost when one changes.
  bool Derived = false;
  /// Part of an API struct, or seen to hold memory of an object.
  bool View = false;
  /// Other code may have its address, so its parts are judged as fields are.
  bool IsKnownElsewhere = false;
  SmallVector<CellId, 0> Children, Dependents;

  /// Whether it is an array or a standard container.
  bool hasElements() const;
};

/// Gives each place one cell, however it is spelled.
class Places {
public:
  Places(const FunctionDecl &Function, std::vector<Cell> &Cells);

  CellId variable(const VarDecl &Var);
  CellId child(CellId Parent, Step How);
  CellId field(CellId Parent, const FieldDecl &Field) {
    return child(Parent, {Step::Field, &Field});
  }
  CellId deref(CellId Pointer) { return child(Pointer, {Step::Deref}); }
  /// The element at the index that is in the cell \p Index, or at some index.
  CellId anyElement(CellId Array, CellId Index, StringRef Spelling = "");
  /// When this is written, the field changes in every object.
  CellId everyField(const FieldDecl &Field);
  CellId temporary(QualType Type, uint32_t Depth, StringRef Name = "");
  /// The same \p Key gives the same cell.
  CellId derived(std::vector<int64_t> Key, ArrayRef<CellId> Inputs,
                 QualType Type);

  /// Makes a reference stand for the place that it is bound to.
  void bind(const ValueDecl &Reference, CellId Target) {
    Variables[&Reference] = Target;
  }
  CellId bound(const ValueDecl &D) const {
    const auto *Found = Variables.find(&D);
    return Found == Variables.end() ? NoId : Found->second;
  }
  const auto &variables() const { return Variables; }
  /// Brings a local into scope. Its old parts keep the depth they had.
  CellId declare(const VarDecl &Var, uint32_t Depth);
  /// Stops following the scope of \p Root and its parts.
  void makeExternal(CellId Root);

  /// The same for its parts alone.
  void makeKnownElsewhere(CellId Whole);
  /// \p Root and its parts, through pointers too.
  void forEachWithin(CellId Root, llvm::function_ref<void(CellId)> Visit) const;
  CellId rootOf(CellId Id) const;
  /// The field, or else the variable, that the place is or is an element of.
  const ValueDecl *storageOf(CellId Id) const;
  /// How a caller finds the place. An element at an unknown index is cut back
  /// to its array, and clears \p Exact.
  std::optional<PortPath> pathOf(CellId Id, bool &Exact) const;

  Place &operator[](CellId Id) { return All[Id]; }
  const Place &operator[](CellId Id) const { return All[Id]; }
  size_t size() const { return All.size(); }

  CellId This, Result, Globals;

private:
  CellId add(Place New, std::string Name, Home Where, uint32_t Depth = 0);

  const FunctionDecl &Function;
  std::vector<Cell> &Cells;
  std::vector<Place> All;
  llvm::MapVector<const ValueDecl *, CellId> Variables;
  std::map<std::vector<int64_t>, CellId> Keyed;
};

} // namespace clang::tidy::d3d12

#endif
