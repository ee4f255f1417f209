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

  /// The shortest name that means the class where \p D is declared.
  std::string nameAt(const ValueDecl &D) const;
  /// The edit that declares the class for \p Uses, which are in one file and in
  /// order. Nothing if it is declared already.
  std::optional<Edit> include(ArrayRef<Position> Uses) const;

  const SmartSpelling &Spelling;
  /// A class of the user's own may not have WRL's conversions.
  const bool IsWellKnown;
  /// False for a WRL that may be MinGW's, whose Attach adds a reference.
  const bool AttachAdopts;

private:
  bool isVisible(const Decl &Declaration, SourceLocation At) const;

  UnitAnalysis &Unit;
  const NamedDecl *Class = nullptr;
};

} // namespace clang::tidy::d3d12

#endif
