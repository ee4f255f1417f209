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
