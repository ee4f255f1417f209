// The references that a COM class of the user's gives out to itself.

#include "checks/lowering/Lowering.h"
#include "checks/source/Search.h"

namespace clang::tidy::d3d12 {

static bool addsReferenceToThis(const Stmt *Body) {
  return anyWithin(Body, [](const Stmt &S) {
    const auto *Call = dyn_cast<CXXMemberCallExpr>(&S);
    return Call && calleeName(Call) == "AddRef" &&
           isa<CXXThisExpr>(
               Call->getImplicitObjectArgument()->IgnoreParenImpCasts());
  });
}

/// As is the way of an object that lives on the stack.
static bool countsNothing(const CXXRecordDecl &Class) {
  return isOrDerives(&Class, [](const RecordDecl &R) {
    return llvm::any_of(R.decls(), [&](const Decl *D) {
      const auto *Method = dyn_cast<CXXMethodDecl>(D);
      const auto *Body = dyn_cast_or_null<CompoundStmt>(
          nameOf(Method) == "AddRef" ? Method->getBody() : nullptr);
      const auto *Only = dyn_cast_or_null<ReturnStmt>(
          Body && Body->size() == 1 ? Body->body_back() : nullptr);
      return Only && Only->getRetValue() &&
             !Only->getRetValue()->HasSideEffects(R.getASTContext());
    });
  });
}

void Lowering::declareSelf() {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Out.Function);
  if (!Method || !Method->isImplicitObjectMemberFunction() || Out.Gaps ||
      !isInterfacePointer(Method->getThisType()) ||
      countsNothing(*Method->getParent()) ||
      (nameOf(Method) != "QueryInterface" &&
       !addsReferenceToThis(Method->getBody())))
    return;
  Out.Self = Where.temporary(Method->getThisType(), 0, "this");
  Cells[Out.Self].Where = Home::Parameter;
  Cells[Out.Self].Origin = true;
}

} // namespace clang::tidy::d3d12
