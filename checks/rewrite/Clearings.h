// Memory that `memset` or the like fills with zeros before anything reads it.
#ifndef D3D12_TIDY_REWRITE_CLEARINGS_H
#define D3D12_TIDY_REWRITE_CLEARINGS_H

#include "checks/source/UnitIndex.h"

namespace clang::tidy::d3d12 {

/// The first argument of \p S, if that call fills all of what it points to, or
/// all of the array that it is, with zeros.
const Expr *clearedBy(const Stmt &S, const ASTContext &Context);

/// For a struct that is a local with no initializer.
bool isClearedAfterDeclaration(const VarDecl &Local, const UnitIndex &Index);

/// For the \p Memory of one struct, which is stored in a local.
bool isClearedAtOnce(const Expr &Memory, const UnitIndex &Index);

} // namespace clang::tidy::d3d12

#endif
