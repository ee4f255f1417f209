// Casts and built-in operators.

#include "checks/lowering/Lowering.h"

namespace clang::tidy::d3d12 {

/// Another thread can tell whether a release comes before such an access.
void Lowering::signalIfVolatile(const Expr &Place) {
  if (Place.getType().isVolatileQualified() && Place.getType()->isIntegerType())
    emit(Op::Call, NoId, {&Place});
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
    lendMemory(Array, &E);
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
      return constant(E).value_or(Value);
    const unsigned Had = Context.getIntWidth(Source),
                   Has = Context.getIntWidth(Target);
    const bool WasSigned = Source->isSignedIntegerOrEnumerationType();
    const bool IsSigned = Target->isSignedIntegerOrEnumerationType();
    if (Bounds.contains(
            From->IgnoreParenImpCasts()->getReferencedDeclOfCallee()) &&
        Has >= 32)
      return Value;
    // A pointer survives a change of sign, which a number does not, unless it
    // counts the turns of a loop.
    if (WasSigned == IsSigned || holdsObjects(Value.Cell)
            ? Has >= Had
            : IsSigned && Has > Had)
      return Value;
    // A descriptor slot stays the same slot in another integer type.
    if (!Opts.AcquiresHandle.empty() && Value.Cell != NoId)
      emit(Op::Escape, Value.Cell, {&E});
    const Operand Result = computed(E, -int64_t(Has * 2 + IsSigned), Value);
    return Had == Has && (isHResult(Source) || isHResult(Target))
               ? keepingTopBit(E, Result, *From, Value)
               : Result;
  }
  case CK_IntegralToFloating:
  case CK_FloatingToIntegral:
  case CK_FloatingToBoolean:
    return computed(E, -1000 - E.getCastKind(), value(From));
  case CK_IntegralToPointer:
    if (const Operand Value = value(From);
        !Value.Value.isExact() || Value.Value.Low >= 0)
      return Value;
    return Operand::number(Range::exactly(-1));
  default: {
    Operand Value = value(From);
    if (castToArray(E))
      reach(pointee(Value), &E);
    // The number in a descriptor's handle stands for the handle.
    if (const auto *Number = dyn_cast<MemberExpr>(From->IgnoreParens());
        Number && E.getCastKind() == CK_LValueToRValue &&
        nameOf(Number->getMemberDecl()) == "ptr" && Value.Cell != NoId &&
        Cells[Value.Cell].Where == Home::Local &&
        isApiStruct(Number->getBase()->getType()))
      emit(Op::Use, Where[Value.Cell].Parent, {&E},
           Fact::MayKeep | Fact::OnlyCompares);
    if (E.getCastKind() == CK_PointerToIntegral && isView(Value))
      use(Value, &E, Fact::MayKeep | Fact::OnlyCompares);
    if (E.getCastKind() == CK_LValueToRValue)
      signalIfVolatile(*From);
    Value.Moved = E.isXValue() && (Value.Moved || isa<ExplicitCastExpr>(E));
    return Value;
  }
  }
}

const Expr *dereferenced(const Expr &E) {
  const auto *Star = dyn_cast<UnaryOperator>(E.IgnoreParenImpCasts());
  return Star && Star->getOpcode() == UO_Deref &&
                 isInterfacePointer(Star->getSubExpr()->getType())
             ? Star->getSubExpr()
             : nullptr;
}

Operand Lowering::unaryValue(const UnaryOperator &E) {
  if (E.getOpcode() == UO_LNot)
    return truthOf(E);
  if (const Expr *Pointer = dereferenced(*E.getSubExpr());
      Pointer && E.getOpcode() == UO_AddrOf)
    return value(Pointer);
  const Operand Inner = value(E.getSubExpr());
  switch (E.getOpcode()) {
  case UO_AddrOf:
    lendMemory(Inner, &E);
    if (Inner.Cell == NoId || Inner.View ||
        namesUnknownPlace(*E.getSubExpr(), Inner))
      return Inner.View ? Inner : Operand::number(Range::atLeast(1));
    // &*p, and the address of an element of memory that a view points to.
    if (isInterfacePointer(E.getType()) &&
        Where[Inner.Cell].How.Kind == Step::Deref)
      return {Where[Inner.Cell].Parent, Inner.Named};
    return Operand::addressOf(Inner.Cell, Inner.Named);
  case UO_Deref:
    // To name a pointer by its address is not to use its object.
    if (!holdsObjects(Inner.Address))
      use(Inner, &E,
          flagIf(isInterfacePointer(E.getSubExpr()->getType()),
                 Fact::Dereferences));
    // A C++ reference to the object is not followed.
    if (dereferenced(E) && Inner.Cell != Out.Self)
      emit(Op::Escape, Inner.Cell, {&E, Inner.Named});
    if (Inner.Resets)
      emit(Op::Reset, Inner.Address, {&E, Inner.Named});
    // A pointer that is read from an object's memory may point back into it.
    if (isView(Inner)
            ? refersToData(E.getType())
            : holdsObjects(Inner.Cell) && E.getType()->isPointerType())
      emit(Op::Use, Inner.Cell, {&E}, Fact::MayKeep | Fact::OnlyCompares);
    return through(Inner, {Inner.View ? NoId : pointee(Inner), &E});
  case UO_Extension:
  case UO_Plus:
    return Inner;
  default:
    if (!E.isIncrementDecrementOp())
      return computed(E, 100 + E.getOpcode(), Inner);
    accumulate(Inner.Cell, E.isIncrementOp() ? BO_AddAssign : BO_SubAssign,
               Operand::number(Range::exactly(1)), E);
    loseCountOfSelf(Inner.Cell, &E);
    return {};
  }
}

Operand Lowering::assignedValue(const BinaryOperator &E) {
  const Operand Value = value(E.getRHS());
  const Operand Target = value(E.getLHS());
  signalIfVolatile(*E.getLHS());
  if (E.getOpcode() == BO_Assign) {
    store(namesUnknownPlace(*E.getLHS(), Target) ? NoId : Target.Cell, Value,
          {&E}, flagIf(isSmart(Target.Cell), Fact::Adopts));
    return Value.Value.isExact() ? Value : Target;
  }
  use(Value, &E, Fact::OnlyCompares);
  if (holdsObjects(Value.Cell) && !isView(Value))
    emit(Op::Escape, Value.Cell, {&E, Value.Named});
  loseCountOfSelf(Target.Cell, &E);
  if (Target.Cell != NoId && !Where[Target.Cell].View)
    keepingBits(Target.Cell, E.getOpcode(), Value, E);
  return Target;
}

Operand Lowering::binaryValue(const BinaryOperator &E) {
  if (E.isLogicalOp() || E.isRelationalOp() || E.isEqualityOp())
    return truthOf(E);
  if (E.isCommaOp()) {
    discard(E.getLHS());
    return value(E.getRHS());
  }
  if (E.isAssignmentOp())
    return assignedValue(E);
  const Operand Sides[] = {value(E.getLHS()), value(E.getRHS())};
  if (E.isPtrMemOp())
    reach(E.getOpcode() == BO_PtrMemI ? pointee(Sides[0]) : Sides[0].Cell, &E);
  for (Operand Side : Sides) {
    if (E.isAdditiveOp() && Side.Decayed)
      return Operand::addressOf(Where.anyElement(Side.Address, anyIndex(E)),
                                Side.Named);
    // A pointer that is tagged, or packed into a number, is still the pointer.
    if (!E.isPtrMemOp() && E.getOpcode() != BO_Rem && holdsObjects(Side.Cell) &&
        !isView(Side))
      emit(Op::Escape, Side.Cell, {&E, Side.Named});
    Side.View |= Side.Cell != NoId && Where[Side.Cell].View;
    if (E.isAdditiveOp() && Side.View)
      return Side;
    // As to align it.
    if (E.isBitwiseOp() && Side.View)
      use(Side, &E, Fact::MayKeep | Fact::OnlyCompares);
  }
  const Operand Result = computed(E, E.getOpcode(), Sides);
  if (Sides[1].Value ==
          Range::exactly(E.getOpcode() == BO_Shr ? 31 : 1LL << 31) &&
      (E.getOpcode() == BO_Shr || E.getOpcode() == BO_And))
    return keepingTopBit(E, Result, *E.getLHS(), Sides[0]);
  if (E.getOpcode() == BO_And && Result.Cell != NoId && Sides[0].Cell != NoId &&
      Sides[1].Value.isExact())
    relateMask(Sides[0].Cell, Sides[1].Value.Low, Result.Cell, E);
  return Result;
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

} // namespace clang::tidy::d3d12
