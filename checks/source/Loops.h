#ifndef D3D12_TIDY_SOURCE_LOOPS_H
#define D3D12_TIDY_SOURCE_LOOPS_H

#include "clang/AST/Expr.h"
#include "clang/AST/StmtCXX.h"

namespace clang::tidy::d3d12 {

/// Whether \p S may run its body again, which `do { } while (0)` does not.
inline bool isLoop(const Stmt &S, const ASTContext &Context) {
  const auto *Do = dyn_cast<DoStmt>(&S);
  if (!Do)
    return isa<ForStmt, WhileStmt, CXXForRangeStmt>(S);
  bool Again = true;
  return Do->getCond()->isValueDependent() ||
         !Do->getCond()->EvaluateAsBooleanCondition(Again, Context) || Again;
}

} // namespace clang::tidy::d3d12

#endif
