#include "checks/lowering/FactWriter.h"

namespace clang::tidy::d3d12 {

void FactWriter::emit(Op Kind, CellId Id, const Site &S, Fact::Flag Flags,
                      CellId Source) {
  // A description only borrows, unless the code releases through it.
  if (Kind == Op::Release && Id != NoId)
    for (const CellId Lender : Described.lookup(Id))
      Build.emit({Op::Escape, Lender}, {S.At, S.Operand});
  if (Id != NoId || Kind >= Op::Submit)
    Build.emit({Kind, Id, Source, Flags}, S);
  if (Kind == Op::Copy && holdsObjects(Id) && !isSmart(Id) &&
      Watched.contains(Where.rootOf(Id)))
    Build.emit({Op::Use, Id, NoId, Fact::MayKeep | Fact::OnlyCompares}, {S.At});
}

void FactWriter::fork(unsigned Count, llvm::function_ref<void(unsigned)> Case) {
  if (Count == 1)
    return Case(0);
  const BlockId From = Build.current(), After = Build.newBlock();
  for (unsigned Index = 0; Index != Count; ++Index) {
    Build.resume(From);
    Build.fallInto(Build.newBlock());
    Case(Index);
    Build.edge(After);
  }
  Build.start(After);
}

void FactWriter::assume(const Operand &Value, Range Within, const Site &S,
                        Fact::Flag Flags) {
  if (Value.Cell == NoId || Value.View) {
    if (Value.Value.meet(Within).isEmpty())
      Build.deadEnd();
    else if (S.Holds)
      Build.emit({Op::Assume, temporary(Context.BoolTy)}, S);
    return;
  }
  const QualType Type = Where[Value.Cell].Type;
  if (!Type.isNull() && Type->isUnsignedIntegerOrEnumerationType())
    Within = Within.meet({0, Type->isBooleanType() ? 1 : Range::Max});
  if (Within.isEmpty())
    return Build.deadEnd();
  Build.emit({Op::Assume, Value.Cell, NoId, Flags, 0, NoId, Within}, S);
}

CellId FactWriter::temporary(QualType Type, StringRef Name) {
  const CellId Id = Where.temporary(Type, Scope.nextDepth(), Name);
  HasTemporaries |=
      holdsObjects(Id) || Type->isPointerType() || Type->isRecordType();
  return Id;
}

/// Storage that has no name here, and may be another each time.
CellId FactWriter::unnamed(QualType Type, const Stmt *At) {
  const CellId Pointer =
      Where.temporary(Context.getPointerType(Type), Scope.nextDepth());
  Build.emit({Op::Set, Pointer}, {At});
  return Where.deref(Pointer);
}

/// A value of which only the type is known.
Operand FactWriter::unknown(const Expr &E, Fact::Flag Flags) {
  const bool Smart = isSmartPointer(E.getType());
  if (!Smart && !isInterfacePointer(E.getType()))
    return {};
  const CellId Id = temporary(E.getType(), calleeName(&E));
  // A smart pointer owns its reference, wherever the object came from.
  emit(Op::Acquire, Id, {&E}, Smart ? Fact::MayBeNull | Fact::Implicit : Flags);
  return {Id, &E};
}

std::optional<Operand> FactWriter::constant(const Expr &E) const {
  Expr::EvalResult Result;
  if (E.isValueDependent() || !E.getType()->isIntegralOrEnumerationType() ||
      !E.EvaluateAsInt(Result, Context))
    return std::nullopt;
  const llvm::APSInt &Number = Result.Val.getInt();
  // The largest unsigned values stay apart from zero and from each other.
  return Operand::number(Range::exactly(Number.tryExtValue().value_or(
      Range::Max - 2 - int64_t(~Number.getLimitedValue() & 0xffffffff))));
}

/// The same operation on the same places gives the same cell.
Operand FactWriter::computed(const Expr &E, int64_t Tag,
                             ArrayRef<Operand> Inputs) {
  std::vector<int64_t> Key{-2, Tag};
  SmallVector<CellId> Sources;
  bool Repeatable = true;
  for (const Operand &Input : Inputs) {
    use(Input, &E, Fact::OnlyCompares);
    const CellId Id = Input.place();
    if (Id != NoId && Cells[Id].Where != Home::Temporary)
      Sources.push_back(Id);
    else
      Repeatable &= Input.Value.isExact();
    llvm::append_range(Key, std::array<int64_t, 2>{Id, Input.Value.Low});
  }
  if (Repeatable && Sources.empty())
    if (std::optional<Operand> Known = constant(E))
      return *Known;
  if (!Repeatable || !E.getType()->isIntegralOrEnumerationType())
    return {};
  return {Where.derived(std::move(Key), Sources, E.getType())};
}

CellId FactWriter::pointee(const Operand &Pointer) {
  if (Pointer.Address != NoId)
    return Pointer.Decayed ? Where.child(Pointer.Address, {Step::Index})
                           : Pointer.Address;
  return Where.deref(Pointer.Cell);
}

bool FactWriter::namesUnknownPlace(const Expr &E, const Operand &Result) const {
  const Expr *Bare = E.IgnoreParenImpCasts();
  return (isa<CallExpr, ConditionalOperator>(Bare) ||
          isa_and_nonnull<BindingDecl>(Bare->getReferencedDeclOfCallee())) &&
         Result.Cell != NoId && Cells[Result.Cell].Where == Home::Temporary;
}

bool FactWriter::mayOwn(CellId Id) const {
  if (Id == NoId || Where[Id].Type.isNull() || Where[Id].View)
    return false;
  const QualType Type = innermostType(Where[Id].Type);
  return isInterfacePointer(Type) || isHandle(Type) ||
         Type->isVoidPointerType() ||
         (Type->isPointerType() && isInterfacePointer(Type->getPointeeType()));
}

} // namespace clang::tidy::d3d12
