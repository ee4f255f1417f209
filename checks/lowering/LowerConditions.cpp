// Conditions, read as comparisons of values, whatever macros spell them.

#include "checks/lowering/Lowering.h"
#include "checks/source/Constants.h"
#include "llvm/Support/xxhash.h"

namespace clang::tidy::d3d12 {

/// DXGI_ERROR_DEVICE_REMOVED, _HUNG and _RESET.
static bool meansLostDevice(uint32_t Status) {
  return Status >= 0x887A0005 && Status <= 0x887A0007;
}

void Lowering::test(const Operand &Value, Range IfTrueWithin, const Expr &At,
                    BlockId IfTrue, BlockId IfFalse) {
  const BlockId From = Build.current();
  const QualType Type =
      Value.Cell == NoId ? QualType() : Where[Value.Cell].Type;
  const bool IsOutParameter = !Type.isNull() && Type->isPointerType() &&
                              Type->getPointeeType()->isPointerType();
  for (bool Holds : {true, false}) {
    const Range Within = Holds ? IfTrueWithin : IfTrueWithin.inverse();
    if (Value.Value.meet(Within).isEmpty())
      continue;
    Build.resume(From);
    Build.fallInto(Build.newBlock());
    Site S{&At, Value.Named};
    if (!Value.Value.isExact())
      S.Holds = Holds;
    assume(Value, Within, S);
    // An output that the caller did not ask for is no part of the contract.
    if (IsOutParameter && Within.isZero())
      emit(Op::Forget, Where.deref(Value.Cell), {&At}, Fact::Implicit);
    Build.edge(Holds ? IfTrue : IfFalse);
  }
}

/// Looks through what keeps a value's truth.
static const Expr *skipToTruth(const Expr *E) {
  for (;;) {
    E = E->IgnoreParens();
    const auto *Cast = dyn_cast<CastExpr>(E);
    const auto *Call = dyn_cast<CallExpr>(E);
    if (const auto *Full = dyn_cast<FullExpr>(E))
      E = Full->getSubExpr();
    else if (const auto *Rewritten = dyn_cast<CXXRewrittenBinaryOperator>(E))
      E = Rewritten->getSemanticForm();
    else if (Cast && llvm::is_contained(
                         {CK_IntegralToBoolean, CK_PointerToBoolean,
                          CK_MemberPointerToBoolean, CK_IntegralCast, CK_NoOp},
                         Cast->getCastKind()))
      E = Cast->getSubExpr();
    else if (Call && calleeName(Call) == "__builtin_expect")
      E = Call->getArg(0);
    else
      return E;
  }
}

const Expr *Lowering::testedSmartPointer(const Expr &E) const {
  const auto *Call = dyn_cast<CXXOperatorCallExpr>(&E);
  const OverloadedOperatorKind Kind = Call ? Call->getOperator() : OO_None;
  if (Kind != OO_EqualEqual && Kind != OO_ExclaimEqual && Kind != OO_Exclaim)
    return nullptr;
  for (unsigned Side = 0; Side != Call->getNumArgs(); ++Side)
    if (isSmartPointer(Call->getArg(Side)->getType()) &&
        (Kind == OO_Exclaim ||
         Call->getArg(1 - Side)->IgnoreParenImpCasts()->isNullPointerConstant(
             Context, Expr::NPC_ValueDependentIsNotNull)))
      return Call->getArg(Side);
  return nullptr;
}

/// A literal text, or the id of an interface.
static bool isFixedValue(const Expr &E) {
  const Expr *Bare = E.IgnoreUnlessSpelledInSource()->IgnoreParenCasts();
  const auto *Var =
      dyn_cast_or_null<VarDecl>(Bare->getReferencedDeclOfCallee());
  return isa<CXXUuidofExpr, StringLiteral>(Bare) ||
         calleeName(Bare).contains("uuidof") ||
         (Var && Var->hasGlobalStorage() && Var->getType().isConstQualified());
}

/// \p E, if it has a library compare a parameter with such a value.
static const CallExpr *comparesWithFixed(const Expr &E) {
  const auto *Call = dyn_cast<CallExpr>(&E);
  const FunctionDecl *Callee =
      Call && Call->getNumArgs() == 2 ? Call->getDirectCallee() : nullptr;
  if (!Callee || isa<CXXMemberCallExpr>(Call))
    return nullptr;
  const OverloadedOperatorKind Kind = Callee->getOverloadedOperator();
  const bool Compares =
      Kind == OO_EqualEqual || Kind == OO_ExclaimEqual
          ? isStd(Callee) || isGuid(Call->getArg(0)->getType())
          : (Callee->isExternC() && nameOf(Callee).contains("cmp")) ||
                nameOf(Callee).ends_with("IsEqualGUID");
  auto IsParameter = [](const Expr *Side) {
    return isa_and_nonnull<ParmVarDecl>(Side->IgnoreUnlessSpelledInSource()
                                            ->IgnoreParens()
                                            ->getReferencedDeclOfCallee());
  };
  return Compares && llvm::any_of(Call->arguments(), IsParameter) &&
                 (isFixedValue(*Call->getArg(0)) ||
                  isFixedValue(*Call->getArg(1)))
             ? Call
             : nullptr;
}

static int64_t hashOf(const Expr &E, const ASTContext &Context) {
  std::string Text;
  llvm::raw_string_ostream Stream(Text);
  E.printPretty(Stream, nullptr, Context.getPrintingPolicy());
  return int64_t(llvm::xxh3_64bits(Text) >> 2);
}

void Lowering::branch(const Expr *Whole, BlockId IfTrue, BlockId IfFalse) {
  const Expr *E = skipToTruth(Whole);
  const auto *Unary = dyn_cast<UnaryOperator>(E);
  if (Unary && Unary->getOpcode() == UO_LNot)
    return branch(Unary->getSubExpr(), IfFalse, IfTrue);
  const auto *Binary = dyn_cast<BinaryOperator>(E);
  if (Binary && Binary->isLogicalOp()) {
    // A long chain nests to the left, and is not worth a frame for each link.
    const BinaryOperatorKind Kind = Binary->getOpcode();
    SmallVector<const Expr *> Terms;
    for (; Binary && Binary->getOpcode() == Kind;
         Binary = dyn_cast<BinaryOperator>(E)) {
      Terms.push_back(Binary->getRHS());
      E = skipToTruth(Binary->getLHS());
    }
    for (; !Terms.empty(); E = Terms.pop_back_val()) {
      const BlockId Next = Build.newBlock();
      branch(E, Kind == BO_LAnd ? Next : IfTrue,
             Kind == BO_LAnd ? IfFalse : Next);
      Build.start(Next);
    }
    return branch(E, IfTrue, IfFalse);
  }
  if (Binary && (Binary->isRelationalOp() || Binary->isEqualityOp()) &&
      !Binary->isTypeDependent())
    return compare(*Binary, IfTrue, IfFalse);
  if (const Expr *Smart = testedSmartPointer(*E))
    return test(value(Smart),
                cast<CXXOperatorCallExpr>(E)->getOperator() == OO_ExclaimEqual
                    ? Range::nonZero()
                    : Range::zero(),
                *E, IfTrue, IfFalse);
  if (const CallExpr *Call = comparesWithFixed(*E)) {
    // The same two sides give the same answer in each test.
    const bool IsFirstFixed = isFixedValue(*Call->getArg(0));
    const Operand Sides[] = {
        value(Call->getArg(IsFirstFixed)->IgnoreUnlessSpelledInSource()),
        Operand::number(
            Range::exactly(hashOf(*Call->getArg(!IsFirstFixed), Context)))};
    const FunctionDecl &Callee = *Call->getDirectCallee();
    return test(
        computed(*E,
                 Callee.isOverloadedOperator()
                     ? int64_t(BO_EQ)
                     : reinterpret_cast<intptr_t>(Callee.getCanonicalDecl()),
                 Sides),
        Callee.getOverloadedOperator() == OO_ExclaimEqual ? Range::zero()
                                                          : Range::nonZero(),
        *E, IfTrue, IfFalse);
  }
  test(value(E), Range::nonZero(), *E, IfTrue, IfFalse);
}

static Range rangeFor(BinaryOperatorKind Kind, int64_t Bound) {
  switch (Kind) {
  case BO_EQ:
    return Range::exactly(Bound);
  case BO_NE:
    return Range::except(Bound);
  case BO_LT:
    return Range::atMost(Bound - 1);
  case BO_LE:
    return Range::atMost(Bound);
  case BO_GT:
    return Range::atLeast(Bound + 1);
  default:
    return Range::atLeast(Bound);
  }
}

void Lowering::compare(const BinaryOperator &E, BlockId IfTrue,
                       BlockId IfFalse) {
  BinaryOperatorKind Kind = E.getOpcode();
  const Expr *Left = E.getLHS(), *Right = E.getRHS();
  auto Polls = [](const Expr *Side) {
    return apiRole(calleeName(Side->IgnoreParenCasts()), /*IsMethod=*/true) ==
           ApiRole::PollsFence;
  };
  auto IsZero = [&](const Expr *Side) {
    return constantOf(Side, Context) == 0;
  };
  if (Polls(Right) || IsZero(Left)) {
    std::swap(Left, Right);
    Kind = BinaryOperator::reverseComparisonOp(Kind);
  }
  // A counter does not pass its bound.
  if (E.isEqualityOp() && isBoundOf(*Left, *Right))
    Kind = Kind == BO_EQ ? BO_GE : BO_LT;
  else if (E.isEqualityOp() && IsZero(Right) && !Polls(Left))
    return Kind == BO_NE ? branch(Left, IfTrue, IfFalse)
                         : branch(Left, IfFalse, IfTrue);

  auto Evaluate = [&](const Expr *Side) {
    // In fixed point, which keeps the order.
    if (llvm::APFloat Real(0.0); Side->getType()->isRealFloatingType() &&
                                 !Side->isValueDependent() &&
                                 Side->EvaluateAsFloat(Real, Context)) {
      llvm::APSInt Scaled(62, /*isUnsigned=*/false);
      bool IsExact = false;
      scalbn(Real, 32, llvm::RoundingMode::TowardZero)
          .convertToInteger(Scaled, llvm::RoundingMode::TowardZero, &IsExact);
      return Operand::number(Range::exactly(Scaled.getExtValue()));
    }
    const std::optional<Operand> Known =
        isa<ConditionalOperator, CallExpr>(Side->IgnoreParenCasts())
            ? constant(*Side)
            : std::nullopt;
    return Known ? *Known : value(Side);
  };
  Operand A = Evaluate(Left), B = Evaluate(Right);
  if (Polls(Left)) {
    const bool Reached = Kind == BO_GE || Kind == BO_GT || Kind == BO_EQ;
    const BlockId Done = Build.newBlock();
    test({}, Range::nonZero(), E, Reached ? Done : IfTrue,
         Reached ? IfFalse : Done);
    Build.start(Done);
    emit(Op::Wait, NoId, {&E});
    return Build.edge(Reached ? IfTrue : IfFalse);
  }
  if (A.Value.isExact() && !B.Value.isExact()) {
    std::swap(A, B);
    Kind = BinaryOperator::reverseComparisonOp(Kind);
  }
  if (E.isEqualityOp() && B.Value.isExact() && meansLostDevice(B.Value.Low)) {
    // Nothing is running on a device that is lost.
    const BlockId Lost = Build.newBlock();
    test(A, rangeFor(Kind, B.Value.Low), E, Kind == BO_EQ ? Lost : IfTrue,
         Kind == BO_EQ ? IfFalse : Lost);
    Build.start(Lost);
    emit(Op::Wait, NoId, {&E}, Fact::Perhaps);
    return Build.edge(Kind == BO_EQ ? IfTrue : IfFalse);
  }
  if (B.Value.isExact() && B.Value.Low > Range::Min + 1 &&
      B.Value.Low < Range::Max - 1)
    return test(A, rangeFor(Kind, B.Value.Low), E, IfTrue, IfFalse);

  compareUnknowns(E, Kind, A, B, IfTrue, IfFalse);
}

/// `A Kind B`, where neither side is a constant.
void Lowering::compareUnknowns(const BinaryOperator &E, BinaryOperatorKind Kind,
                               Operand A, Operand B, BlockId IfTrue,
                               BlockId IfFalse) {
  const bool IsEquality = BinaryOperator::isEqualityOp(Kind);
  // Each pair of operands has two conditions, == and <, in any spelling.
  if (Kind == BO_GT || Kind == BO_LE || (IsEquality && B.Cell < A.Cell))
    std::swap(A, B);
  const bool Negated = Kind == BO_NE || Kind == BO_GE || Kind == BO_LE;
  auto IsFollowed = [&](const Operand &Side) {
    return !Side.View &&
           (holdsObjects(Side.Cell) ||
            (mayOwn(Side.Cell) && isHandle(Where[Side.Cell].Type)));
  };
  const bool OfObjects = IsEquality && A.Cell != NoId && B.Cell != NoId &&
                         !A.View && !B.View && (IsFollowed(A) || IsFollowed(B));
  const BlockId Targets[] = {IfFalse, IfTrue};
  const BlockId Cases[] = {OfObjects ? Build.newBlock() : IfFalse,
                           OfObjects ? Build.newBlock() : IfTrue};
  test(computed(E, IsEquality ? BO_EQ : BO_LT, {A, B}),
       Negated ? Range::zero() : Range::nonZero(), E, Cases[1], Cases[0]);
  for (unsigned Holds = 0; OfObjects && Holds != 2; ++Holds) {
    Build.start(Cases[Holds]);
    Build.emit({Op::Compare, A.Cell, B.Cell, Fact::None, Holds ^ Negated},
               {&E});
    if (bool(Holds) != Negated && !(IsFollowed(A) && IsFollowed(B)))
      fork(2, [&](unsigned IsNull) {
        for (const Operand &Side : {A, B})
          assume(Side, IsNull ? Range::zero() : Range::nonZero(), {&E});
      });
    for (auto [Id, Other] : {std::pair{A.Cell, B.Named}, {B.Cell, A.Named}})
      if (Other && bool(Holds) != Negated && isLentBy(Id, *Other))
        emit(Op::Escape, Id, {&E});
    Build.edge(Targets[Holds]);
  }
}

Operand Lowering::truthOf(const Expr &E) {
  const CellId Result = temporary(Context.BoolTy);
  const BlockId Cases[] = {Build.newBlock(), Build.newBlock()};
  const BlockId After = Build.newBlock();
  branch(&E, Cases[1], Cases[0]);
  for (int Truth : {1, 0}) {
    Build.start(Cases[Truth]);
    store(Result, Operand::number(Range::exactly(Truth)), {&E});
    Build.edge(After);
  }
  Build.start(After);
  return {Result};
}

} // namespace clang::tidy::d3d12
