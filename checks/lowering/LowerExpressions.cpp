// Expressions. An lvalue and its value are one Operand: the cell.

#include "checks/lowering/Lowering.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::d3d12 {

/// Deeper expressions are given up, well before the stack runs out.
static constexpr unsigned MaxNesting = 400;

void Lowering::discard(const Expr *E) {
  const auto *Full = dyn_cast<FullExpr>(E);
  const llvm::SaveAndRestore Outer(
      Discarded, (Full ? Full->getSubExpr() : E)->IgnoreParenCasts());
  value(E);
}

/// The expression whose value \p E only passes on, if any.
static const Expr *unwrapped(const Expr &E) {
  switch (E.getStmtClass()) {
  case Stmt::ExprWithCleanupsClass:
  case Stmt::ConstantExprClass:
    return cast<FullExpr>(E).getSubExpr();
  case Stmt::MaterializeTemporaryExprClass:
    return cast<MaterializeTemporaryExpr>(E).getSubExpr();
  case Stmt::CXXBindTemporaryExprClass:
    return cast<CXXBindTemporaryExpr>(E).getSubExpr();
  case Stmt::CXXDefaultArgExprClass:
    return cast<CXXDefaultArgExpr>(E).getExpr();
  case Stmt::CXXDefaultInitExprClass:
    return cast<CXXDefaultInitExpr>(E).getExpr();
  case Stmt::CXXStdInitializerListExprClass:
    return cast<CXXStdInitializerListExpr>(E).getSubExpr();
  case Stmt::CompoundLiteralExprClass:
    return cast<CompoundLiteralExpr>(E).getInitializer();
  case Stmt::CXXRewrittenBinaryOperatorClass:
    return cast<CXXRewrittenBinaryOperator>(E).getSemanticForm();
  default:
    return nullptr;
  }
}

Operand Lowering::value(const Expr *E) {
  if (!E)
    return {};
  const llvm::SaveAndRestore Deeper(Nesting, Nesting + 1);
  if (Nesting > MaxNesting) {
    Out.Unsupported = E;
    return {};
  }
  if (Out.Gaps) {
    gaps(E, FunctionGaps::Before);
    if (gaps(E, FunctionGaps::Instead)) {
      if (isa<CXXThrowExpr>(E->IgnoreImplicit()->IgnoreParens()))
        raise(*E->IgnoreImplicit()->IgnoreParens());
      return {};
    }
  }
  E = E->IgnoreParens();
  if (const auto *Cast = dyn_cast<CastExpr>(E))
    return castValue(*Cast);
  if (const auto *Binary = dyn_cast<BinaryOperator>(E))
    return E->isTypeDependent() ? opaque(*E) : binaryValue(*Binary);
  if (!E->isTypeDependent() && testedSmartPointer(*E))
    return truthOf(*E);
  if (isa<CallExpr, CXXConstructExpr>(E))
    return E->isTypeDependent() ? opaque(*E) : call(*E);

  // Its destructor runs before the next statement.
  if (isa<CXXBindTemporaryExpr>(E) && !isQuietToDestroy(E->getType())) {
    emit(Op::Call, NoId, {E});
    const Operand Made = value(unwrapped(*E));
    emit(Op::Wait, NoId, {E}, Fact::Perhaps);
    return Made;
  }
  if (const Expr *Inner = unwrapped(*E))
    return value(Inner);

  switch (E->getStmtClass()) {
  case Stmt::DeclRefExprClass:
    return variable(*cast<DeclRefExpr>(E));
  case Stmt::MemberExprClass:
    return member(*cast<MemberExpr>(E));
  case Stmt::CXXThisExprClass:
    return {Out.Self, E, Where.This, Range::atLeast(1)};
  case Stmt::UnaryOperatorClass:
    return unaryValue(*cast<UnaryOperator>(E));
  case Stmt::ArraySubscriptExprClass:
    return element(*cast<ArraySubscriptExpr>(E));
  case Stmt::ConditionalOperatorClass:
  case Stmt::BinaryConditionalOperatorClass:
    return choice(*cast<AbstractConditionalOperator>(E));
  case Stmt::OpaqueValueExprClass:
    return Shared.lookup(cast<OpaqueValueExpr>(E));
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
    return constant(*E).value_or(Operand());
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
    throwing(*cast<CXXThrowExpr>(E));
    return {};
  case Stmt::StmtExprClass:
    return statementValue(*cast<StmtExpr>(E));
  default:
    return opaque(*E);
  }
}

Operand Lowering::statementValue(const StmtExpr &E) {
  const CompoundStmt *Body = E.getSubStmt();
  const auto *Last =
      Body->body_empty() ? nullptr : dyn_cast<Expr>(Body->body_back());
  const CellId Result = temporary(E.getType());
  const ScopeId Outer = Scope.Current;
  // Keeps the temporaries of the enclosing expression alive.
  Scope.push(Context.IntTy);
  const llvm::SaveAndRestore Enclosing(HasTemporaries, false);
  const ScopeId Inner = Scope.Current;
  for (const Stmt *Child : Body->body())
    if (Child == Last && !E.getType()->isVoidType())
      initialize(Result, Last, {Last});
    else
      statement(Child);
  unwindTo(Inner, {nullptr, nullptr, E.getEndLoc()}, Fact::Implicit);
  Scope.Current = Outer;
  return {Result};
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
    emit(Op::Wait, NoId, {&E}, Fact::Perhaps);
  return unknown(E);
}

/// A temporary struct or array. Where it goes is not followed.
Operand Lowering::aggregate(const Expr &E, ArrayRef<const Expr *> Inits) {
  const QualType Type = withoutBounds(E.getType());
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
      use(Value, &E, Fact::Retains | flagIf(isView(Value), Fact::MayKeep));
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
  } else if (E.getDestroyedType().isNull() || Pointer.Address == Where.This ||
             hasOwnDestructor(E.getDestroyedType())) {
    reach(pointee(Pointer), &E);
    emit(Op::Wait, NoId, {&E}, Fact::Perhaps);
  } else if (Pointer.Cell != NoId) {
    Build.emit({Op::Destroy, pointee(Pointer)}, {&E}, GraphBuilder::Parts);
  }
  return {};
}

} // namespace clang::tidy::d3d12
