// What ties one object to another: the call that gave both, or a query.

#include "checks/lowering/Lowering.h"

namespace clang::tidy::d3d12 {

/// For the branch on which \p C has succeeded.
void Lowering::relate(const CallInfo &C, ArrayRef<Fill> Fills) {
  const Site S{C.Call};
  auto Tie = [&](CellId A, CellId B) {
    if (A == B || !holdsObjects(A) || !holdsObjects(B))
      return;
    emit(Op::Tie, A, S, Fact::None, B);
    emit(Op::Tie, B, S, Fact::None, A);
  };
  // One result may hold the other, as an allocation does its resource.
  if (Fills.size() == 2 && !Fills[0].OnFailureToo && !Fills[1].OnFailureToo)
    Tie(Fills[0].Cell, Fills[1].Cell);
  for (const Fill &Each : Fills) {
    Filled.insert(Each.Cell);
    if (C.Queried == NoId || C.Queried == Each.Cell)
      continue;
    Tie(C.Queried, Each.Cell);
    const QualType Type = Where[Each.Cell].Type;
    if (const unsigned Kind = kindOfObject(nameOf(
            isSmart(Each.Cell) ? smartPointee(Type) : pointedInterface(Type))))
      assume({Where.derived({-5, C.Queried}, C.Queried, Context.IntTy)},
             Range::exactly(Kind), S);
  }
}

static const Decl *lenderOf(const Expr *E) {
  E = E ? E->IgnoreParenCasts() : nullptr;
  if (const auto *Call = dyn_cast_or_null<CXXMemberCallExpr>(E);
      Call && isSmartPointer(Call->getObjectType()))
    return lenderOf(Call->getImplicitObjectArgument());
  if (const auto *Call = dyn_cast_or_null<CallExpr>(E))
    return Call->getCalleeDecl();
  return E ? E->getReferencedDeclOfCallee() : nullptr;
}

void Lowering::noteLender(CellId Target, const Operand &Value) {
  if (const Decl *Lender = lenderOf(Value.Named);
      Lender && holdsObjects(Target))
    Lenders.insert({Target, Lender});
}

/// A pointer that is owned on some paths and lent on others is compared with
/// its lender to tell which.
bool Lowering::isLentBy(CellId Id, const Expr &Lender) const {
  return Id != NoId && Filled.contains(Id) &&
         Lenders.contains({Id, lenderOf(&Lender)});
}

} // namespace clang::tidy::d3d12
