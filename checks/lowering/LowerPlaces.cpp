// Expressions that name storage: variables, members and elements.

#include "checks/lowering/Lowering.h"
#include "clang/Lex/Lexer.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::d3d12 {

Operand Lowering::variable(const DeclRefExpr &E) {
  const auto *Var = dyn_cast<VarDecl>(E.getDecl());
  if (isa<FunctionDecl>(E.getDecl()))
    return Operand::number(Range::atLeast(1));
  if (const auto *Binding = dyn_cast<BindingDecl>(E.getDecl()))
    if (const auto *Member =
            dyn_cast_or_null<MemberExpr>(Binding->getBinding()))
      return {member(*Member).Cell, &E};
  if (auto Counter = Counters.find(Var); Counter != Counters.end())
    return Operand::number(Range::exactly(Counter->second));
  if (!Var || (Var->getType().isConstQualified() &&
               Var->isUsableInConstantExpressions(Context)))
    if (std::optional<Operand> Known = constant(E))
      return *Known;
  if (!Var)
    return unknown(E);
  if (const LambdaExpr *Closure = Lambdas.lookup(Var))
    exposeCaptures(*Closure);
  return {Where.variable(*Var), &E};
}

Operand Lowering::member(const MemberExpr &E) {
  const auto *Field = dyn_cast<FieldDecl>(E.getMemberDecl());
  const Expr *Pair = E.getBase()->IgnoreImplicit();
  const bool AsksIfInserted = isStd(Field) && nameOf(Field) == "second" &&
                              E.getType()->isBooleanType() &&
                              isa<CXXMemberCallExpr>(Pair);
  const llvm::SaveAndRestore Outer(AskedIfInserted,
                                   AsksIfInserted ? Pair : nullptr);
  const Operand Base = value(E.getBase());
  if (AsksIfInserted && Base.Cell != NoId &&
      Cells[Base.Cell].Where == Home::Temporary)
    return Base;
  if (const auto *Static = dyn_cast<VarDecl>(E.getMemberDecl()))
    return {Where.variable(*Static), &E};
  if (E.isArrow())
    use(Base, &E,
        flagIf(isInterfacePointer(E.getBase()->getType()), Fact::Dereferences));
  if (!Field)
    return constant(E).value_or(Operand());
  if (E.isArrow() && isView(Base) &&
      !isInterfacePointer(E.getBase()->getType()) &&
      (pointsToData(E.getType()) || refersToData(E.getType())))
    emit(Op::Use, Base.Cell, {&E}, Fact::MayKeep | Fact::OnlyCompares);
  const CellId Object = E.isArrow() ? pointee(Base) : Base.Cell;
  // CComPtr's pointer is public.
  if (isSmart(Object) || (Base.View && !E.isArrow()))
    return {Object, &E, NoId, Range::any(), Base.View};
  // Storage with no name is still storage of this field.
  const CellId Whole =
      Object != NoId
          ? Object
          : unnamed(E.isArrow() ? E.getBase()->getType()->getPointeeType()
                                : E.getBase()->getType(),
                    &E);
  Operand Part{Where.field(Whole, *Field), &E};
  Part.Within = Base.Within;
  return E.isArrow() ? through(Base, Part) : Part;
}

/// Each evaluation of \p E may be of another element.
CellId Lowering::anyIndex(const Expr &E) {
  const CellId Key = temporary(Context.IntTy);
  Build.emit({Op::Set, Key}, {&E});
  return Key;
}

Operand Lowering::element(const ArraySubscriptExpr &E) {
  const Operand Pointer = value(E.getBase());
  const Operand Base = Pointer.Decayed ? Operand{Pointer.Address} : Pointer;
  if (!Pointer.Decayed)
    use(Base, &E);
  const Expr *Index = E.getIdx();
  const Operand At = value(Index);
  if (Base.View)
    return through(Base, unknown(E));
  // What is stored in an array with no name lives on.
  if (Base.Cell == NoId)
    return isInterfacePointer(E.getType()) || isSmartPointer(E.getType())
               ? Operand{unnamed(E.getType(), &E), &E}
               : Operand();
  if (At.Value.isZero() && !Pointer.Decayed && isText(E.getBase()->getType()))
    return through(Pointer, {pointee(Base), &E});
  if (At.Value.isExact())
    return through(
        Pointer,
        {Where.child(Base.Cell, {Step::Index, nullptr, At.Value.Low}), &E});
  const StringRef Spelling = Lexer::getSourceText(
      CharSourceRange::getTokenRange(Index->getSourceRange()),
      Context.getSourceManager(), Context.getLangOpts());
  const CellId Key = At.Cell == NoId || Cells[At.Cell].Where == Home::Temporary
                         ? anyIndex(E)
                         : At.Cell;
  return through(Pointer, {Where.anyElement(Base.Cell, Key, Spelling), &E});
}

} // namespace clang::tidy::d3d12
