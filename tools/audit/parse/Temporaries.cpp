// MSVC's binding of a temporary to a reference that is not const.

#include "tools/audit/parse/Temporaries.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Sema/Scope.h"
#include "clang/Sema/Sema.h"

namespace clang::tidy::d3d12::audit {

void bindTemporaries(Sema &Parser) {
  if (!Parser.getCurScope() || !Parser.CurContext->isFunctionOrMethod())
    return;
  for (Decl *D : Parser.getCurScope()->decls()) {
    auto *Var = dyn_cast<VarDecl>(D);
    auto *Rejected = dyn_cast_or_null<RecoveryExpr>(
        Var && Var->getInit() ? Var->getInit()->IgnoreImplicit() : nullptr);
    if (!Rejected || Rejected->subExpressions().size() != 1 ||
        !Var->getType()->isLValueReferenceType())
      continue;
    Expr *Value = Rejected->subExpressions().front();
    if (Value->containsErrors() || !Value->isPRValue() ||
        !Parser.Context.hasSameUnqualifiedType(
            Value->getType(), Var->getType().getNonReferenceType()))
      continue;
    MaterializeTemporaryExpr *Bound = Parser.CreateMaterializeTemporaryExpr(
        Value->getType(), Value, /*BoundToLvalueReference=*/true);
    Bound->setExtendingDecl(Var, /*ManglingNumber=*/0);
    Var->setInvalidDecl(false);
    Var->setInit(Bound);
  }
}

} // namespace clang::tidy::d3d12::audit
