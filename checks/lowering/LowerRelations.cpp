// What ties one object to another: the call that gave both, a query, or the
// library or device that it came from.

#include "checks/lowering/Lowering.h"
#include "checks/model/SmartPointers.h"
#include "checks/model/Types.h"

namespace clang::tidy::d3d12 {

/// For the branch on which \p C has succeeded.
void Lowering::relate(const CallInfo &C, ArrayRef<Fill> Fills) {
  const Site S{C.Call};
  auto Tie = [&](CellId A, CellId B) {
    if (A == B || !holdsObjects(A) || !holdsObjects(B))
      return;
    emit(Op::Tie, A, S, 0, B);
    emit(Op::Tie, B, S, 0, A);
  };
  // One result may hold the other, as an allocation does its resource.
  if (Fills.size() == 2 && !Fills[0].OnFailureToo && !Fills[1].OnFailureToo)
    Tie(Fills[0].Cell, Fills[1].Cell);
  const CellId Source = C.Queried != NoId ? C.Queried
                        : C.Interface     ? C.Object.Cell
                                          : C.Pointer;
  for (const Fill &Each : Fills) {
    Filled.insert(Each.Cell);
    auto &Libraries = MadeFrom[unsigned(Maker::Library)];
    if (Source != NoId && Libraries.contains(Source))
      Libraries.insert({Each.Cell, Libraries.lookup(Source)});
    if (nameOf(C.Interface).starts_with("ID3D12Device") && Source != NoId)
      MadeFrom[unsigned(Maker::Device)].insert({Each.Cell, Source});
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

Operand Lowering::foundFunction(const CallInfo &C) {
  if (C.Args.empty() || C.Args[0].Cell == NoId)
    return {};
  const CellId Result = Where.temporary(C.resultType(), depth());
  Build.emit({Op::Set, Result}, {C.Call});
  MadeFrom[unsigned(Maker::Library)][Result] = C.Args[0].Cell;
  return {Result};
}

/// A raw pointer that is left by then is reported as a leak.
void Lowering::outlive(Maker Kind, CellId Gone, const Expr &At) {
  for (const auto &[Id, From] : MadeFrom[unsigned(Kind)])
    if (From == Gone && isSmart(Id))
      Build.emit({Op::Outlive, Id, NoId, 0, uint32_t(Kind)}, {&At});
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
  auto &Libraries = MadeFrom[unsigned(Maker::Library)];
  if (Value.Cell != NoId && Libraries.contains(Value.Cell))
    Libraries.insert({Target, Libraries.lookup(Value.Cell)});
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
