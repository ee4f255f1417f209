// Text that did not compile, as a call to code out of sight.

#include "checks/lowering/Lowering.h"

namespace clang::tidy::d3d12 {

bool Lowering::gaps(const Stmt *S, FunctionGaps::Placement Where) {
  const ArrayRef<Gap> Here =
      Out.Gaps ? Out.Gaps->at(S, Where) : ArrayRef<Gap>();
  for (const Gap &Each : Here)
    gap(Each, S);
  return !Here.empty();
}

void Lowering::gap(const Gap &Text, const Stmt *At) {
  emit(Op::Call, NoId, {At});
  for (const auto &[Var, Id] : Where.variables()) {
    if (Text.Names.of(nameOf(Var)) == Touch::None)
      continue;
    if (holdsObjects(Id) && Text.Names.mayMove(*Var))
      emit(Op::Escape, Id, {At});
    if (Text.Writes.contains(nameOf(Var)))
      change(Id, At);
    else if (!holdsObjects(Id)) // A status that is named may be tested.
      use({Id}, At, Fact::OnlyCompares);
  }
  reach(Where.This, At);
  reach(Where.Globals, At);
  emit(Op::Wait, NoId, {At}, Fact::Perhaps);
}

/// The branch of \p S that is taken when the HRESULT that it tests is no
/// failure.
static const Stmt *successBranch(const IfStmt &S) {
  const auto *Test = dyn_cast_or_null<BinaryOperator>(
      S.getCond() ? S.getCond()->IgnoreImplicit()->IgnoreParenImpCasts()
                  : nullptr);
  if (!Test || !isHResult(Test->getLHS()->getType().getUnqualifiedType()))
    return nullptr;
  if (Test->getOpcode() == BO_GE)
    return S.getThen();
  return Test->getOpcode() == BO_LT ? S.getElse() : nullptr;
}

void Lowering::branchBody(const Stmt *Body, const IfStmt *Of) {
  const auto *Block = dyn_cast<CompoundStmt>(Body);
  const bool MayBeFatal = !Of || Body != successBranch(*Of);
  if (Block && MayBeFatal) {
    gaps(Block, FunctionGaps::Before);
    return compound(*Block, /*EndsBranch=*/true);
  }
  statement(Body);
  if (MayBeFatal)
    obscureAfter(Body);
}

void Lowering::obscureAfter(const Stmt *Last) {
  if (mayEndProgram(Last, Out.Gaps, [&](const FunctionDecl &Callee) {
        return Callees.mayNotReturn(Callee);
      }))
    emit(Op::Obscure, NoId, {Last});
}

/// A `Fatal()` may stand last before a label, or before the `break` of a case.
void Lowering::beforeStatement(const Stmt *Previous, const Stmt &Next) {
  if (!isa<LabelStmt, SwitchCase, BreakStmt>(Next))
    return;
  const ArrayRef<Gap> Between =
      Out.Gaps ? Out.Gaps->at(&Next, FunctionGaps::Before) : ArrayRef<Gap>();
  if (Between.empty())
    obscureAfter(Previous);
  else if (Between.back().MayNotReturn)
    emit(Op::Obscure, NoId, {&Next});
}

void Lowering::obscureNamedCells() {
  auto Obscure = [&](const ValueDecl *D, CellId Root) {
    if (D && Out.Gaps->Names.mayMove(*D))
      Where.forEachWithin(Root, [&](CellId Id) { Cells[Id].Obscured = true; });
  };
  for (const auto &[Var, Id] : Where.variables())
    Obscure(Var, Id);
  for (CellId Id = 0; Id != Where.size(); ++Id)
    Obscure(Where[Id].How.Member, Id);
}

} // namespace clang::tidy::d3d12
