#ifndef D3D12_TIDY_SOURCE_SETTINGS_H
#define D3D12_TIDY_SOURCE_SETTINGS_H

#include "checks/source/Search.h"
#include "clang/AST/Expr.h"

namespace clang::tidy::d3d12 {

/// Whether \p S is an `if` on a constant that another configuration may set
/// otherwise, and so stands for an `#if`.
inline bool testsSetting(const Stmt &S, const ASTContext &Context) {
  const auto *If = dyn_cast<IfStmt>(&S);
  const Expr *Test = If ? If->getCond() : nullptr;
  auto IsSetting = [&](const Stmt &Each) {
    const auto *Ref = dyn_cast<DeclRefExpr>(&Each);
    const auto *Var = Ref ? dyn_cast<VarDecl>(Ref->getDecl()) : nullptr;
    return (Var &&
            !isTemplateInstantiation(Var->getTemplateSpecializationKind())) ||
           (isa<IntegerLiteral, CXXBoolLiteralExpr>(Each) &&
            Each.getBeginLoc().isMacroID());
  };
  return Test && !Test->isValueDependent() && anyWithin(Test, IsSetting) &&
         Test->isEvaluatable(Context);
}

} // namespace clang::tidy::d3d12

#endif
