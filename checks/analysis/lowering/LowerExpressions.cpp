// Expressions. An lvalue and its value are one Operand: the cell.

#include "checks/analysis/lowering/Lowering.h"
#include "clang/Lex/Lexer.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::d3d12 {

/// Deeper expressions are given up, well before the stack runs out.
static constexpr unsigned MaxNesting = 400;

static std::optional<Operand> constant(const Expr &E,
                                       const ASTContext &Context) {
  Expr::EvalResult Result;
  if (E.isValueDependent() || !E.getType()->isIntegralOrEnumerationType() ||
      !E.EvaluateAsInt(Result, Context))
    return std::nullopt;
  const llvm::APSInt &Number = Result.Val.getInt();
  // The largest unsigned values stay apart from zero and from each other.
  return Operand::number(Range::exactly(Number.tryExtValue().value_or(
      Range::Max - 2 - int64_t(~Number.getLimitedValue() & 0xffffffff))));
}

void Lowering::discard(const Expr *E) {
  const auto *Full = dyn_cast<FullExpr>(E);
  const llvm::SaveAndRestore Outer(
      Discarded, (Full ? Full->getSubExpr() : E)->IgnoreParenCasts());
  value(E);
}

Operand Lowering::value(const Expr *E) {
  if (!E)
    return {};
  const llvm::SaveAndRestore Deeper(Nesting, Nesting + 1);
  if (Nesting > MaxNesting) {
    Out.Unsupported = E;
    return {};
  }
  E = E->IgnoreParens();
  if (const auto *Cast = dyn_cast<CastExpr>(E))
    return castValue(*Cast);
  if (const auto *Binary = dyn_cast<BinaryOperator>(E))
    return E->isTypeDependent() ? opaque(*E) : binaryValue(*Binary);
  if (isa<CallExpr, CXXConstructExpr>(E))
    return E->isTypeDependent() ? opaque(*E) : call(*E);

  switch (E->getStmtClass()) {
  case Stmt::DeclRefExprClass:
    return variable(*cast<DeclRefExpr>(E));
  case Stmt::MemberExprClass:
    return member(*cast<MemberExpr>(E));
  case Stmt::CXXThisExprClass:
    return Operand::addressOf(Where.This, E);
  case Stmt::UnaryOperatorClass:
    return unaryValue(*cast<UnaryOperator>(E));
  case Stmt::ArraySubscriptExprClass: {
    const auto *Subscript = cast<ArraySubscriptExpr>(E);
    Operand Base = value(Subscript->getBase());
    if (Base.Decayed)
      Base = {Base.Address};
    else
      use(Base, E);
    return element(*E, Base, Subscript->getIdx());
  }
  case Stmt::ConditionalOperatorClass:
  case Stmt::BinaryConditionalOperatorClass:
    return choice(*cast<AbstractConditionalOperator>(E));
  case Stmt::OpaqueValueExprClass:
    return Shared.lookup(cast<OpaqueValueExpr>(E));
  case Stmt::ExprWithCleanupsClass:
  case Stmt::ConstantExprClass:
    return value(cast<FullExpr>(E)->getSubExpr());
  case Stmt::MaterializeTemporaryExprClass:
    return value(cast<MaterializeTemporaryExpr>(E)->getSubExpr());
  case Stmt::CXXBindTemporaryExprClass:
    return value(cast<CXXBindTemporaryExpr>(E)->getSubExpr());
  case Stmt::CXXDefaultArgExprClass:
    return value(cast<CXXDefaultArgExpr>(E)->getExpr());
  case Stmt::CXXDefaultInitExprClass:
    return value(cast<CXXDefaultInitExpr>(E)->getExpr());
  case Stmt::CXXStdInitializerListExprClass:
    return value(cast<CXXStdInitializerListExpr>(E)->getSubExpr());
  case Stmt::CompoundLiteralExprClass:
    return value(cast<CompoundLiteralExpr>(E)->getInitializer());
  case Stmt::CXXRewrittenBinaryOperatorClass:
    return value(cast<CXXRewrittenBinaryOperator>(E)->getSemanticForm());
  case Stmt::InitListExprClass: {
    const auto *List = cast<InitListExpr>(E);
    if (List->getType()->isScalarType() ||
        (List->isSemanticForm() && List->isTransparent()))
      return List->getNumInits() ? value(List->getInit(0))
                                 : Operand::number(Range::zero());
    return aggregate(*E, List->inits());
  }
  case Stmt::CXXNullPtrLiteralExprClass:
  case Stmt::GNUNullExprClass:
  case Stmt::ImplicitValueInitExprClass:
  case Stmt::CXXScalarValueInitExprClass:
    return Operand::number(Range::zero());
  case Stmt::IntegerLiteralClass:
  case Stmt::CharacterLiteralClass:
  case Stmt::CXXBoolLiteralExprClass:
  case Stmt::UnaryExprOrTypeTraitExprClass:
  case Stmt::SubstNonTypeTemplateParmExprClass:
  case Stmt::TypeTraitExprClass:
  case Stmt::CXXNoexceptExprClass:
    return constant(*E, Context).value_or(Operand());
  case Stmt::StringLiteralClass:
    return Operand::number(Range::atLeast(1));
  case Stmt::CXXUuidofExprClass:
  case Stmt::CXXTypeidExprClass:
    return {};
  case Stmt::LambdaExprClass:
    return lambda(*cast<LambdaExpr>(E));
  case Stmt::CXXDeleteExprClass:
    return deletion(*cast<CXXDeleteExpr>(E));
  case Stmt::CXXThrowExprClass:
    stash(NoId, value(cast<CXXThrowExpr>(E)->getSubExpr()), E);
    emit(Op::Call, NoId, {E});
    raise(*E);
    return {};
  case Stmt::StmtExprClass: {
    const CompoundStmt *Body = cast<StmtExpr>(E)->getSubStmt();
    const auto *Last =
        Body->body_empty() ? nullptr : dyn_cast<Expr>(Body->body_back());
    const CellId Result = temporary(E->getType());
    const uint32_t Outer = Scope;
    // Keeps the temporaries of the enclosing expression alive.
    pushLocal(Context.IntTy);
    const llvm::SaveAndRestore Enclosing(HasTemporaries, false);
    const uint32_t Inner = Scope;
    for (const Stmt *Child : Body->body())
      if (Child == Last && !E->getType()->isVoidType())
        initialize(Result, Last, {Last});
      else
        statement(Child);
    unwindTo(Inner, {nullptr, nullptr, E->getEndLoc()}, Implicit);
    Scope = Outer;
    return {Result};
  }
  default:
    return opaque(*E);
  }
}

/// An expression that is not understood may do anything with what it names.
Operand Lowering::opaque(const Expr &E) {
  bool Acts = isa<CallExpr, CXXNewExpr, CXXUnresolvedConstructExpr>(E);
  for (const Stmt *Child : E.children()) {
    const auto *Part = dyn_cast_or_null<Expr>(Child);
    const Operand Value = value(Part);
    if (isa<CXXNewExpr>(E)) {
      stash(NoId, Value, &E);
      continue;
    }
    expose(Value.Address, &E);
    if (Value.Cell == NoId || Where[Value.Cell].Derived)
      continue;
    Acts = true;
    Build.emit({Op::Escape, Value.Cell}, {&E}, GraphBuilder::Parts);
    if (Part->isGLValue())
      change(Value.Cell, &E);
  }
  if (Acts)
    emit(Op::Call, NoId, {&E});
  if (E.isTypeDependent() && isa<CallExpr>(E))
    emit(Op::Wait, NoId, {&E}, Perhaps);
  return unknown(E);
}

Operand Lowering::variable(const DeclRefExpr &E) {
  const auto *Var = dyn_cast<VarDecl>(E.getDecl());
  if (isa<FunctionDecl>(E.getDecl()))
    return Operand::number(Range::atLeast(1));
  if (auto Counter = Counters.find(Var); Counter != Counters.end())
    return Operand::number(Range::exactly(Counter->second));
  if (!Var || (Var->getType().isConstQualified() &&
               Var->isUsableInConstantExpressions(Context)))
    if (std::optional<Operand> Known = constant(E, Context))
      return *Known;
  if (!Var)
    return unknown(E);
  if (const LambdaExpr *Closure = Lambdas.lookup(Var))
    exposeCaptures(*Closure);
  return {Where.variable(*Var), &E};
}

CellId Lowering::pointee(const Operand &Pointer) {
  if (Pointer.Address != NoId)
    return Pointer.Decayed ? Where.child(Pointer.Address, {Step::Index})
                           : Pointer.Address;
  return Where.deref(Pointer.Cell);
}

Operand Lowering::member(const MemberExpr &E) {
  const Operand Base = value(E.getBase());
  const auto *Field = dyn_cast<FieldDecl>(E.getMemberDecl());
  if (const auto *Static = dyn_cast<VarDecl>(E.getMemberDecl()))
    return {Where.variable(*Static), &E};
  if (E.isArrow())
    use(Base, &E,
        isInterfacePointer(E.getBase()->getType()) ? Dereferences : 0U);
  if (!Field)
    return constant(E, Context).value_or(Operand());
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
  return {Where.field(Whole, *Field), &E};
}

Operand Lowering::element(const Expr &E, const Operand &Base,
                          const Expr *Index) {
  const Operand At = value(Index);
  if (Base.Cell == NoId || Base.View)
    return unknown(E);
  if (At.Value.isExact())
    return {Where.child(Base.Cell, {Step::Index, nullptr, At.Value.Low}), &E};
  const StringRef Spelling =
      Index ? Lexer::getSourceText(
                  CharSourceRange::getTokenRange(Index->getSourceRange()),
                  Context.getSourceManager(), Context.getLangOpts())
            : "";
  CellId Key = At.Cell;
  if (Key == NoId || Cells[Key].Where == Home::Temporary) {
    // Each evaluation may be of another element.
    Key = temporary(Context.IntTy);
    Build.emit({Op::Set, Key}, {&E});
  }
  return {Where.anyElement(Base.Cell, Key, Spelling), &E};
}

Operand Lowering::castValue(const CastExpr &E) {
  const Expr *From = E.getSubExpr();
  switch (E.getCastKind()) {
  case CK_IntegralToBoolean:
  case CK_PointerToBoolean:
  case CK_MemberPointerToBoolean:
    return truthOf(E);
  case CK_ToVoid:
    discard(From);
    return {};
  case CK_ArrayToPointerDecay: {
    Operand Array = value(From);
    if (Array.Cell == NoId || Array.View)
      return Array;
    Operand Address = Operand::addressOf(Array.Cell, From->IgnoreParens());
    Address.Decayed = true;
    return Address;
  }
  case CK_IntegralCast: {
    const Operand Value = value(From);
    const QualType Source = From->getType(), Target = E.getType();
    if (Value.Value.isExact())
      return constant(E, Context).value_or(Value);
    const unsigned Had = Context.getIntWidth(Source),
                   Has = Context.getIntWidth(Target);
    const bool WasSigned = Source->isSignedIntegerOrEnumerationType();
    const bool IsSigned = Target->isSignedIntegerOrEnumerationType();
    if (WasSigned == IsSigned ? Has >= Had : IsSigned && Has > Had)
      return Value;
    // A descriptor slot stays the same slot in another integer type.
    if (!Opts.AcquiresHandle.empty() && Value.Cell != NoId)
      emit(Op::Escape, Value.Cell, {&E});
    return computed(E, -int64_t(Has * 2 + IsSigned), Value);
  }
  case CK_IntegralToFloating:
  case CK_FloatingToIntegral:
  case CK_FloatingToBoolean:
  case CK_FloatingCast:
    return computed(E, -1000 - E.getCastKind(), value(From));
  case CK_IntegralToPointer:
    if (const Operand Value = value(From);
        !Value.Value.isExact() || Value.Value.Low >= 0)
      return Value;
    return Operand::number(Range::exactly(-1));
  default: {
    Operand Value = value(From);
    Value.Moved = E.isXValue() && (Value.Moved || isa<ExplicitCastExpr>(E));
    return Value;
  }
  }
}

/// The same operation on the same places gives the same cell.
Operand Lowering::computed(const Expr &E, int64_t Tag,
                           ArrayRef<Operand> Inputs) {
  std::vector<int64_t> Key{-2, Tag};
  SmallVector<CellId> Sources;
  bool Repeatable = true;
  for (const Operand &Input : Inputs) {
    use(Input, &E, OnlyCompares);
    const CellId Id = Input.Address != NoId ? Input.Address : Input.Cell;
    if (Id != NoId && Cells[Id].Where != Home::Temporary)
      Sources.push_back(Id);
    else
      Repeatable &= Input.Value.isExact();
    llvm::append_range(Key, std::array<int64_t, 2>{Id, Input.Value.Low});
  }
  if (Repeatable && Sources.empty())
    if (std::optional<Operand> Known = constant(E, Context))
      return *Known;
  if (!Repeatable || !E.getType()->isIntegralOrEnumerationType())
    return {};
  return {Where.derived(std::move(Key), Sources, E.getType())};
}

Operand Lowering::unaryValue(const UnaryOperator &E) {
  if (E.getOpcode() == UO_LNot)
    return truthOf(E);
  const Operand Inner = value(E.getSubExpr());
  switch (E.getOpcode()) {
  case UO_AddrOf:
    if (Inner.Cell == NoId || Inner.View)
      return Inner.View ? Inner : Operand::number(Range::atLeast(1));
    // &*p, and the address of an element of memory that a view points to.
    if (isInterfacePointer(E.getType()) &&
        Where[Inner.Cell].How.Kind == Step::Deref)
      return {Where[Inner.Cell].Parent, Inner.Named};
    return Operand::addressOf(Inner.Cell, Inner.Named);
  case UO_Deref:
    use(Inner, &E,
        isInterfacePointer(E.getSubExpr()->getType()) ? Dereferences : 0U);
    if (Inner.Resets)
      emit(Op::Reset, Inner.Address, {&E, Inner.Named});
    return {Inner.View ? NoId : pointee(Inner), &E};
  case UO_Extension:
  case UO_Plus:
    return Inner;
  default:
    if (!E.isIncrementDecrementOp())
      return computed(E, 100 + E.getOpcode(), Inner);
    change(Inner.Cell, &E);
    return {};
  }
}

Operand Lowering::binaryValue(const BinaryOperator &E) {
  if (E.isLogicalOp() || E.isRelationalOp() || E.isEqualityOp())
    return truthOf(E);
  if (E.isCommaOp()) {
    discard(E.getLHS());
    return value(E.getRHS());
  }
  if (E.isAssignmentOp()) {
    const Operand Value = value(E.getRHS()), Target = value(E.getLHS());
    if (E.getOpcode() == BO_Assign) {
      store(Target.Cell, Value, {&E}, isSmart(Target.Cell) ? Adopts : 0U);
      return Value.Value.isExact() ? Value : Target;
    }
    use(Value, &E, OnlyCompares);
    if (Target.Cell != NoId && !Where[Target.Cell].View)
      change(Target.Cell, &E);
    return Target;
  }
  const Operand Sides[] = {value(E.getLHS()), value(E.getRHS())};
  for (Operand Side : Sides) {
    if (E.isAdditiveOp() && Side.Decayed)
      return Operand::addressOf(Where.anyElement(Side.Address, NoId),
                                Side.Named);
    Side.View |= Side.Cell != NoId && Where[Side.Cell].View;
    if (E.isAdditiveOp() && Side.View)
      return Side;
  }
  return computed(E, E.getOpcode(), Sides);
}

Operand Lowering::choice(const AbstractConditionalOperator &E) {
  if (const auto *Short = dyn_cast<BinaryConditionalOperator>(&E)) {
    const Operand Common = value(Short->getCommon());
    Shared[Short->getOpaqueValue()] = Common;
  }
  const CellId Result = temporary(E.getType());
  const BlockId Arms[] = {Build.newBlock(), Build.newBlock()};
  const BlockId After = Build.newBlock();
  branch(E.getCond(), Arms[0], Arms[1]);
  // A choice of two objects names one of them, and makes no copy.
  const bool NamesObject = E.isLValue() && E.getType()->isRecordType() &&
                           !isSmart(Result) && !isApiStruct(E.getType());
  Operand Chosen{NamesObject ? NoId : Result};
  for (unsigned Index : {0, 1}) {
    const Expr *Arm = Index ? E.getFalseExpr() : E.getTrueExpr();
    Build.start(Arms[Index]);
    const Operand Value = value(Arm);
    // `wanted ? &p : nullptr` is still an out-parameter.
    if (Value.Address != NoId && Chosen.Address == NoId &&
        (Index ? E.getTrueExpr() : E.getFalseExpr())
            ->isNullPointerConstant(Context,
                                    Expr::NPC_ValueDependentIsNotNull)) {
      Chosen = Value;
      Chosen.Value = Range::any();
    } else if (NamesObject) {
      expose(Value.Cell, Arm);
    } else if (isSmart(Result)) {
      assignSmart(Result, Value, *Arm, /*Adopt=*/false);
    } else if (!E.getType()->isVoidType()) {
      store(Result, Value, {Arm});
    }
    Build.edge(After);
  }
  Build.start(After);
  return Chosen;
}

/// A temporary struct or array. Where it goes is not followed.
Operand Lowering::aggregate(const Expr &E, ArrayRef<const Expr *> Inits) {
  const QualType Type(E.getType()->getBaseElementTypeUnsafe(), 0);
  const RecordDecl *Record = E.getType()->getAsRecordDecl();
  SmallVector<const FieldDecl *> Fields;
  if (Record && !Record->isUnion())
    llvm::append_range(Fields, Record->fields());
  Operand Result = Operand::number(Range::zero());
  for (const auto &[Index, Init] : llvm::enumerate(Inits)) {
    Operand Value = value(Init);
    if (!Value.Value.isZero())
      Result.Value = Range::any();
    if (!isApiStruct(Type)) {
      const bool Named = Fields.size() == Inits.size();
      const CellId Into = Named && holdsObjects(Value.Cell)
                              ? Where.field(unnamed(Type, &E), *Fields[Index])
                              : NoId;
      stash(Into, Value, &E);
    } else if (Result.Cell == NoId && Value.Cell != NoId &&
               (Value.View || Where[Value.Cell].View ||
                holdsObjects(Value.Cell))) {
      Result = Value;
      Result.View = true;
    } else {
      use(Value, &E);
    }
  }
  return Result;
}

Operand Lowering::lambda(const LambdaExpr &E) {
  for (const auto &[Capture, Init] :
       llvm::zip(E.captures(), E.capture_inits())) {
    const Operand Value = value(Init);
    if (!E.isInitCapture(&Capture))
      use(Value, &E, Retains);
    else if (Capture.getCaptureKind() == LCK_ByRef)
      expose(Value.Cell, &E);
    else
      stash(NoId, Value, &E);
  }
  exposeCaptures(E);
  return {};
}

Operand Lowering::deletion(const CXXDeleteExpr &E) {
  const Operand Pointer = value(E.getArgument());
  const auto *Class = dyn_cast_or_null<CXXRecordDecl>(
      pointedInterface(E.getArgument()->getType()));
  emit(Op::Call, NoId, {&E});
  if (Class && Class->isAbstract() && Pointer.Cell != NoId &&
      !(Class->getDestructor() && Class->getDestructor()->isVirtual()))
    Out.Faults.push_back(
        {PlainFault::DeletesInterface, &E, Pointer.Named, Pointer.Cell});
  if (Class) {
    emit(Op::Escape, Pointer.Cell, {&E, Pointer.Named});
  } else if (E.getDestroyedType().isNull() ||
             hasOwnDestructor(E.getDestroyedType())) {
    reach(pointee(Pointer), &E);
    emit(Op::Wait, NoId, {&E}, Perhaps);
  } else if (Pointer.Cell != NoId) {
    Build.emit({Op::Destroy, pointee(Pointer)}, {&E}, GraphBuilder::Parts);
  }
  return {};
}

} // namespace clang::tidy::d3d12
