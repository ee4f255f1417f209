// Putting a value somewhere, and losing sight of one.

#include "checks/lowering/FactWriter.h"

namespace clang::tidy::d3d12 {

void FactWriter::use(const Operand &Value, const Stmt *At, Fact::Flag Flags) {
  const CellId Id = Value.place();
  if (Id == NoId || Id == Where.This || Where[Id].Derived)
    return;
  const QualType Type = Where[Id].Type;
  const bool HasParts = !holdsObjects(Id) && !Type.isNull() &&
                        (Type->isRecordType() || Type->isArrayType());
  Build.emit(
      {Op::Use, Id, NoId,
       Value.View ? Flags & (Fact::OnlyCompares | Fact::MayKeep) : Flags},
      {At, Value.Named}, HasParts ? GraphBuilder::Parts : GraphBuilder::Itself);
}

void FactWriter::change(CellId Id, const Stmt *At) {
  if (Id != NoId)
    Build.emit({Op::Forget, Id}, {At}, GraphBuilder::Parts);
}

/// Unseen code runs with access to \p Id.
void FactWriter::reach(CellId Id, const Stmt *At) {
  if (Id == NoId)
    return;
  Out.Reached.push_back(Id);
  const CellId Root = Where.rootOf(Id);
  const bool IsOwn = Cells[Root].Where == Home::Local && Id == Root;
  const QualType Type = Where[Id].Type;
  Build.emit({Op::Forget, Id}, {At},
             IsOwn || (!Type.isNull() && Type->isScalarType())
                 ? GraphBuilder::Parts
                 : GraphBuilder::PartsThatChange);
}

/// Whoever has a container, or a copy of it, can release what is in it.
void FactWriter::lendElements(CellId Id) {
  if (mayOwn(Id) && Where[Id].hasElements())
    Out.Reached.push_back(Id);
}

void FactWriter::expose(CellId Id, const Stmt *At) {
  if (Id == NoId)
    return;
  if (Cells[Id].diesWithScope() || holdsObjects(Id))
    Build.emit({Op::Expose, Id}, {At}, GraphBuilder::Parts);
  if (!Cells[Id].diesWithScope())
    reach(Id, At);
}

/// What is put in \p Id later may be taken out by code that does not name it.
void FactWriter::mayKeepAddressOf(CellId Id, const Stmt *At) {
  const QualType Type = Where[Id].Type;
  if (holdsObjects(Id))
    expose(Id, At);
  else if (Cells[Id].diesWithScope() && !Where[Id].View && !Type.isNull() &&
           Type->isRecordType() && !isApiStruct(Type))
    Where.makeKnownElsewhere(Id);
}

/// The fields of `this` that a lambda releases may be its to release.
void FactWriter::handFieldsTo(const LambdaExpr &E, const Contract &Known) {
  for (const Port &P : Known.Ports) {
    if (P.Path.Root != PortPath::This ||
        llvm::none_of(P.On, [](const Effect &Does) {
          return Does.Before == Effect::Releases;
        }))
      continue;
    CellId Id = Where.This;
    for (const Step &Each : P.Path.Steps)
      Id = Where.child(Id, Each);
    if (holdsObjects(Id) && !isSmart(Id))
      emit(Op::Escape, Id, {&E});
  }
}

/// A lambda that goes out of sight may run at any time.
void FactWriter::exposeCaptures(const LambdaExpr &E) {
  const Contract *Known =
      E.isGenericLambda() ? nullptr : Callees.contractOf(*E.getCallOperator());
  if (!Known || llvm::any_of(Known->Gpu, [](GpuStep Each) {
        return hasAny(Each, GpuStep::Waited | GpuStep::MayHaveWaited);
      }))
    emit(Op::Wait, NoId, {&E}, Fact::Perhaps);
  for (const LambdaCapture &Capture : E.captures()) {
    const auto *Var = Capture.capturesVariable()
                          ? dyn_cast<VarDecl>(Capture.getCapturedVar())
                          : nullptr;
    if ((!Var && !Capture.capturesThis()) || E.isInitCapture(&Capture))
      continue;
    auto IsRooted = [&](const PortPath &Path) {
      return Var ? Path.Var == Var : Path.Root == PortPath::This;
    };
    const bool Acts = !Known || llvm::any_of(Known->Writes, IsRooted) ||
                      llvm::any_of(Known->Reaches, IsRooted) ||
                      llvm::any_of(Known->Ports, [&](const Port &P) {
                        return IsRooted(P.Path) && !P.isNeutral();
                      });
    if (!Var) {
      if (Acts)
        Out.Reached.push_back(Where.This);
      if (Known)
        handFieldsTo(E, *Known);
      continue;
    }
    // No contract can say for how long the copy of an argument is kept.
    if (!Acts &&
        (!isa<ParmVarDecl>(Var) || Capture.getCaptureKind() == LCK_ByRef)) {
      use({Where.variable(*Var)}, &E, Fact::MayKeep | Fact::OnlyCompares);
      if (Capture.getCaptureKind() == LCK_ByRef)
        Watched.insert(Where.variable(*Var));
      continue;
    }
    if (Var->getType()->isPointerType() &&
        isInterfacePointer(Var->getType()->getPointeeType()))
      expose(Where.deref(Where.variable(*Var)), &E);
    if (Capture.getCaptureKind() == LCK_ByRef)
      expose(Where.variable(*Var), &E);
    else
      Build.emit({Op::Escape, Where.variable(*Var)}, {&E}, GraphBuilder::Parts);
  }
}

void FactWriter::stash(CellId Container, const Operand &Value, const Stmt *At) {
  expose(Value.Address, At);
  if (Value.Cell == NoId || Where[Value.Cell].Derived)
    return;
  if (isSmart(Value.Cell) && Value.Named &&
      isSmartPointer(Value.Named->getType())) {
    use(Value, At, Fact::Retains);
    if (Value.Moved)
      change(Value.Cell, At);
    return;
  }
  lendElements(Value.Cell);
  const QualType Type = Where[Value.Cell].Type;
  // No port follows the elements of the caller's array.
  if (const CellId Root = Where.rootOf(Value.Cell);
      isa_and_nonnull<ParmVarDecl>(Where[Root].Var) &&
      Where[Root].Type->isPointerType() &&
      isInterfacePointer(Where[Root].Type->getPointeeType()) &&
      (Value.Cell == Root || Where[Value.Cell].How.Kind == Step::AnyIndex))
    Out.Reached.push_back(Where.deref(Root));
  if (isSmart(Value.Cell))
    use(Value, At, Fact::Retains);
  if (!isSmart(Value.Cell) || (holdsObjects(Container) && !isSmart(Container)))
    Build.emit(
        {Op::Stash, Container, Value.Cell, flagIf(Value.View, Fact::AsView)},
        {At, Value.Named});
  if (!holdsObjects(Value.Cell) && !Type.isNull() && !Type->isScalarType())
    stashParts(Value.Cell, At);
}

void FactWriter::stashParts(CellId Whole, const Stmt *At) {
  Build.emit({Op::Stash, NoId, Whole}, {At}, GraphBuilder::Parts);
  // A caller may follow parts of its argument that are not named here.
  if (isa_and_nonnull<ParmVarDecl>(Where[Where.rootOf(Whole)].Var) &&
      !Cells[Whole].diesWithScope() && holdsInterfaces(Where[Whole].Type))
    Out.Reached.push_back(Whole);
}

void FactWriter::store(CellId Target, const Operand &Value, Site S,
                       Fact::Flag Flags) {
  if (Target == NoId)
    return stash(NoId, Value, S.At);
  S.Operand = Value.Named;
  noteLender(Target, Value);
  // A part that is handed out may count on the whole.
  if (Value.Address != Where.This)
    loseCountOfSelf(Value.Address, S.At);
  const QualType Type = Where[Target].Type;
  if (isSmart(Target) && !Flags && S.At) {
    const auto *Return = dyn_cast<ReturnStmt>(S.At);
    return assignSmart(Target, Value,
                       Return ? *Return->getRetValue() : *cast<Expr>(S.At),
                       /*Adopt=*/false);
  }
  // A description may point to another, which changes neither.
  if (Value.Address != NoId && Where[Target].View)
    use(Value, S.At);
  else
    expose(Value.Address, S.At);

  const bool IsStruct =
      !Type.isNull() && !holdsObjects(Target) && !Type->isScalarType();
  if (Value.Cell == NoId)
    return Build.emit(Fact::set(Target, Value.Value), S,
                      IsStruct && Value.Value.isZero() ? GraphBuilder::Parts
                                                       : GraphBuilder::Itself);
  const bool InApiStruct = Where[Target].View && isInterfacePointer(Type);
  if (InApiStruct)
    Described[Target].push_back(Value.Cell);
  if (Value.View || InApiStruct)
    Flags |= Fact::AsView;
  Where[Target].View |=
      !holdsObjects(Target) && (Value.View || Where[Value.Cell].View);
  if (IsStruct && !(Value.View && isApiStruct(Type)))
    stashParts(Value.Cell, S.At);

  if (isCommandList(pointedInterface(Type)))
    ListIn[Target] = Value.Cell;
  emit(Op::Copy, Target, S, Flags, Value.Cell);
}

void FactWriter::assignSmart(CellId Target, const Operand &Value,
                             const Expr &At, bool Adopt) {
  const Site S{&At, Value.Named};
  if (Value.Cell == Target)
    return;
  if (Value.Cell == NoId || Value.View) {
    emit(Op::Reset, Target, S);
    if (!Value.Value.isZero())
      emit(Op::Acquire, Target, S, Fact::MayBeNull | Fact::Implicit);
    return;
  }
  const bool IsWhole = isSmart(Value.Cell) && !Adopt &&
                       (!Value.Named || isSmartPointer(Value.Named->getType()));
  const bool Moves =
      IsWhole && (Value.Moved || Cells[Value.Cell].Where == Home::Temporary);
  if (!Moves && !Adopt)
    emit(Op::Use, Value.Cell, S);
  emit(Op::Reset, Target, S);
  emit(Op::Copy, Target, S, Moves ? Fact::AsMove : flagIf(Adopt, Fact::Adopts),
       Value.Cell);
  if (Moves)
    Build.emit(Fact::set(Value.Cell, Range::zero(), Fact::Implicit), S);
  else if (!Adopt)
    emit(Op::AddRef, Target, S, Fact::Implicit | Fact::MayBeNull);
  if (isCommandList(smartPointee(Where[Target].Type)) && !Moves)
    ListIn[Target] = Value.Cell;
}

void FactWriter::swapCells(const Operand &A, const Operand &B, const Expr &At) {
  if (A.Cell == NoId || B.Cell == NoId || !holdsObjects(A.Cell)) {
    for (const Operand &Side : {A, B}) {
      emit(Op::Escape, Side.Cell, {&At});
      lendElements(Side.Cell);
      change(Side.Cell, &At);
    }
    return;
  }
  const CellId Spare = temporary(Where[A.Cell].Type);
  for (auto [To, From] :
       {std::pair{Spare, A.Cell}, {A.Cell, B.Cell}, {B.Cell, Spare}})
    emit(Op::Copy, To, {&At}, Fact::AsMove, From);
  emit(Op::Forget, Spare, {&At}, Fact::Implicit);
}

/// What is done to a number among its parts may be done to its count.
void FactWriter::loseCountOfSelf(CellId Touched, const Stmt *At) {
  if (Out.Self != NoId && Touched != NoId && !holdsObjects(Touched) &&
      Where.rootOf(Touched) == Where.This)
    emit(Op::Escape, Out.Self, {At});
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

void FactWriter::noteLender(CellId Target, const Operand &Value) {
  if (const Decl *Lender = lenderOf(Value.Named);
      Lender && holdsObjects(Target))
    Lenders.insert({Target, Lender});
}

/// A pointer that is owned on some paths and lent on others is compared with
/// its lender to tell which.
bool FactWriter::isLentBy(CellId Id, const Expr &Lender) const {
  return Id != NoId && Filled.contains(Id) &&
         Lenders.contains({Id, lenderOf(&Lender)});
}

} // namespace clang::tidy::d3d12
