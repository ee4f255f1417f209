#ifndef D3D12_TIDY_REWRITE_TARGETPOINTER_H
#define D3D12_TIDY_REWRITE_TARGETPOINTER_H

#include "checks/model/SmartPointers.h"
#include "checks/rewrite/Edit.h"
#include "checks/unit/UnitAnalysis.h"

namespace clang::tidy::d3d12 {

/// The smart pointer that the user wants, as this translation unit sees it.
class TargetPointer {
public:
  explicit TargetPointer(UnitAnalysis &Unit);

  /// The project's own name, or else the shortest, for the class where \p D is
  /// declared.
  std::string nameAt(const ValueDecl &D) const;
  /// The edit that declares the class for \p Uses, which are in one file and in
  /// order. Nothing if it is declared already.
  std::optional<Edit> include(ArrayRef<Position> Uses) const;

  /// Whether the header of \p Field has only the name of its interface. Those
  /// who include it would get all of Windows' macros with the class, and could
  /// not destroy it.
  bool onlyNamesInterface(const FieldDecl &Field) const;

  const SmartSpelling &Spelling;
  /// A class of the user's own may not have WRL's conversions.
  const bool IsWellKnown;
  /// False for a WRL that may be MinGW's, whose Attach adds a reference.
  const bool AttachAdopts;
  /// It is a WRL whose move assignment moves, and std::move is declared.
  const bool CanMove;

private:
  bool isVisible(const Decl &Declaration, SourceLocation At) const;

  bool isInBlocksAround(const ValueDecl &D, const NamedDecl &Name) const;
  bool isFoundAt(const ValueDecl &D, const NamedDecl &Name) const;
  void findAliases(const DeclContext &Scope);

  UnitAnalysis &Unit;
  const NamedDecl *const Class;
  /// The project's names for the class, and for its namespace.
  SmallVector<const NamedDecl *, 1> Aliases;
};

} // namespace clang::tidy::d3d12

#endif
