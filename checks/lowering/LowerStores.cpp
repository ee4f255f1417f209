// Putting a value somewhere, and losing sight of one.

#include "checks/lowering/Lowering.h"

namespace clang::tidy::d3d12 {

void Lowering::emit(Op Kind, CellId Id, const Site &S, Fact::Flag Flags,
                    CellId Source) {
  if (Id != NoId || Kind >= Op::Submit)
    Build.emit({Kind, Id, Source, Flags}, S);
}

CellId Lowering::temporary(QualType Type, StringRef Name) {
  const CellId Id = Where.temporary(Type, Scope.nextDepth(), Name);
  HasTemporaries |=
      holdsObjects(Id) || Type->isPointerType() || Type->isRecordType();
  return Id;
}

/// Storage that has no name here, and may be another each time.
CellId Lowering::unnamed(QualType Type, const Stmt *At) {
  const CellId Pointer =
      Where.temporary(Context.getPointerType(Type), Scope.nextDepth());
  Build.emit({Op::Set, Pointer}, {At});
  return Where.deref(Pointer);
}

/// A value of which only the type is known.
Operand Lowering::unknown(const Expr &E, Fact::Flag Flags) {
  const bool Smart = isSmartPointer(E.getType());
  if (!Smart && !isInterfacePointer(E.getType()))
    return {};
  const CellId Id = temporary(E.getType(), calleeName(&E));
  // A smart pointer owns its reference, wherever the object came from.
  emit(Op::Acquire, Id, {&E}, Smart ? Fact::MayBeNull | Fact::Implicit : Flags);
  return {Id, &E};
}

void Lowering::use(const Operand &Value, const Stmt *At, Fact::Flag Flags) {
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

void Lowering::change(CellId Id, const Stmt *At) {
  if (Id != NoId)
    Build.emit({Op::Forget, Id}, {At}, GraphBuilder::Parts);
}

/// Unseen code runs with access to \p Id.
void Lowering::reach(CellId Id, const Stmt *At) {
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

bool Lowering::mayOwn(CellId Id) const {
  if (Id == NoId || Where[Id].Type.isNull() || Where[Id].View)
    return false;
  const QualType Type = innermostType(Where[Id].Type);
  return isInterfacePointer(Type) || isHandle(Type) ||
         Type->isVoidPointerType() ||
         (Type->isPointerType() && isInterfacePointer(Type->getPointeeType()));
}

/// Whoever has a container, or a copy of it, can release what is in it.
void Lowering::lendElements(CellId Id) {
  if (mayOwn(Id) && Where[Id].hasElements())
    Out.Reached.push_back(Id);
}

void Lowering::expose(CellId Id, const Stmt *At) {
  if (Id == NoId)
    return;
  if (Cells[Id].diesWithScope() || holdsObjects(Id))
    Build.emit({Op::Expose, Id}, {At}, GraphBuilder::Parts);
  if (!Cells[Id].diesWithScope())
    reach(Id, At);
}

/// A lambda that goes out of sight may run at any time.
void Lowering::exposeCaptures(const LambdaExpr &E) {
  const Contract *Known =
      E.isGenericLambda() ? nullptr : Callees.contractOf(*E.getCallOperator());
  for (const LambdaCapture &Capture : E.captures()) {
    const auto *Var = Capture.capturesVariable()
                          ? dyn_cast<VarDecl>(Capture.getCapturedVar())
                          : nullptr;
    if (!Var || E.isInitCapture(&Capture))
      continue;
    auto IsRooted = [&](const PortPath &Path) { return Path.Var == Var; };
    const bool Acts = !Known ||

                      llvm::any_of(Known->Writes, IsRooted) ||
                      llvm::any_of(Known->Reaches, IsRooted) ||
                      llvm::any_of(Known->Ports, [&](const Port &P) {
                        return IsRooted(P.Path) && !P.isNeutral();
                      });
    if (!Acts)
      continue;
    if (Capture.getCaptureKind() == LCK_ByRef)
      expose(Where.variable(*Var), &E);
    else
      Build.emit({Op::Escape, Where.variable(*Var)}, {&E}, GraphBuilder::Parts);
  }
}

void Lowering::stash(CellId Container, const Operand &Value, const Stmt *At) {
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
  if (isSmart(Value.Cell))
    use(Value, At, Fact::Retains);
  if (!isSmart(Value.Cell) || (holdsObjects(Container) && !isSmart(Container)))
    Build.emit(
        {Op::Stash, Container, Value.Cell, flagIf(Value.View, Fact::AsView)},
        {At, Value.Named});
  if (!holdsObjects(Value.Cell) && !Type.isNull() && !Type->isScalarType())
    Build.emit({Op::Stash, NoId, Value.Cell}, {At}, GraphBuilder::Parts);
}

void Lowering::store(CellId Target, const Operand &Value, Site S,
                     Fact::Flag Flags) {
  if (Target == NoId)
    return stash(NoId, Value, S.At);
  S.Operand = Value.Named;
  noteLender(Target, Value);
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
  if (Value.View || InApiStruct)
    Flags |= Fact::AsView;
  Where[Target].View |=
      !holdsObjects(Target) && (Value.View || Where[Value.Cell].View);
  if (IsStruct && !isApiStruct(Type))
    Build.emit({Op::Stash, NoId, Value.Cell}, {S.At}, GraphBuilder::Parts);

  if (isCommandList(pointedInterface(Type)))
    ListIn[Target] = Value.Cell;
  Build.emit({Op::Copy, Target, Value.Cell, Flags}, S);
}

void Lowering::initialize(CellId Target, const Expr *Init, const Site &S) {
  const Expr *Bare = Init;
  if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(Bare))
    Bare = Default->getExpr();
  if (const auto *Full = dyn_cast<FullExpr>(Bare))
    Bare = Full->getSubExpr();
  const auto *List = dyn_cast<InitListExpr>(Bare);
  const auto *Construct = dyn_cast<CXXConstructExpr>(Bare);
  const QualType Type = Bare->getType();
  auto Clear = [&] {
    Build.emit(Fact::set(Target, Range::zero(), Fact::Implicit), S,
               GraphBuilder::Parts);
  };
  if (Construct && Construct->getConstructor()->isDefaultConstructor() &&
      (Construct->getConstructor()->isTrivial() ||
       isSmartPointer(withoutBounds(Type)))) {
    if (Construct->requiresZeroInitialization())
      Clear();
    return;
  }
  if (isa<ImplicitValueInitExpr>(Bare) && !Type->isScalarType())
    return Clear();
  if (!List || Type->isScalarType() || Type->isDependentType() ||
      Type->isVoidType() || (List->isSemanticForm() && List->isTransparent()))
    return store(Target, value(Init), S);

  Clear();
  if (isStdArray(Type) && List->getNumInits() == 1)
    List = dyn_cast<InitListExpr>(List->getInit(0));
  if (!List)
    return;
  SmallVector<const FieldDecl *> Fields;
  if (const RecordDecl *Record =
          isStdArray(Type) ? nullptr : Type->getAsRecordDecl()) {
    if (Record->isUnion())
      Fields.push_back(List->getInitializedFieldInUnion());
    else
      llvm::append_range(Fields, Record->fields());
    if (Fields.size() != List->getNumInits() ||
        llvm::is_contained(Fields, nullptr))
      return store(Target, value(Init), S);
  }
  for (const auto &[Index, Part] : llvm::enumerate(List->inits())) {
    if (!Part || isa<ImplicitValueInitExpr>(Part) ||
        (isa<IntegerLiteral, FloatingLiteral>(Part->IgnoreParenImpCasts()) &&
         Index > 64))
      continue;
    if (!Fields.empty() && Fields[Index]->getType()->isReferenceType())
      expose(value(Part).Cell, Part);
    else
      initialize(Fields.empty() ? Where.child(Target, {Step::Index, nullptr,
                                                       int64_t(Index)})
                                : Where.field(Target, *Fields[Index]),
                 Part, {Part});
  }
}

} // namespace clang::tidy::d3d12
