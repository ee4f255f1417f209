#include "checks/machine/Numbers.h"
#include "llvm/Support/MathExtras.h"

namespace clang::tidy::d3d12::vm {

Range Numbers::bounds(std::pair<Symbol, Symbol> Difference) const {
  if (const auto Found = S.Bounds.find(Difference); Found != S.Bounds.end())
    return Found->second;
  const auto [First, Second] = Difference;
  if (W.symbol(First).Origin != SymbolInfo::Made &&
      (!Second || W.symbol(Second).Origin != SymbolInfo::Made))
    return Range::any();
  return !Second                        ? Range::atLeast(1)
         : W.areDistinct(First, Second) ? Range::nonZero()
                                        : Range::any();
}

Value Numbers::settle(Value V) const {
  if (V.Kind != Value::Number || !V.Base)
    return V;
  if (const Range Known = bounds({V.Base, 0}); Known.isExact()) {
    V.IsUnsure = isGuess(V);
    V.Offset = int64_t(uint64_t(V.Offset) + Known.Low);
    V.Base = 0;
  }
  return V;
}

int64_t Numbers::choose(const Value &V, int64_t Wanted) {
  if (V.Kind != Value::Number || !V.Base)
    return V.Kind == Value::Number ? V.Offset : Wanted;
  const Range Known = bounds({V.Base, 0});
  int64_t Chosen = std::clamp(std::max<int64_t>(Wanted - V.Offset, 0),
                              Known.Low, Known.High);
  if (!Known.contains(Chosen))
    Chosen = Known.HoleEnd + 1;
  S.Bounds[{V.Base, 0}] = Range::exactly(Chosen);
  return int64_t(uint64_t(Chosen) + V.Offset);
}

bool Numbers::isGuess(const Value &V) const {
  return V.Kind == Value::Number &&
         (V.IsUnsure || (V.Base && !W.symbol(V.Base).IsFree &&
                         W.symbol(V.Base).Origin != SymbolInfo::Made));
}

static std::optional<uint64_t> fold(Operator Which, int64_t Left, int64_t Right,
                                    bool IsUnsigned) {
  const uint64_t A = Left, B = Right;
  const bool IsSigned = !IsUnsigned && Right != -1;
  switch (Which) {
  case Operator::Add:
    return A + B;
  case Operator::Sub:
    return A - B;
  case Operator::Mul:
    return A * B;
  case Operator::Div:
    return !B ? std::nullopt
              : std::optional(IsSigned ? uint64_t(Left / Right) : A / B);
  case Operator::Rem:
    return !B ? std::nullopt
              : std::optional(IsSigned ? uint64_t(Left % Right) : A % B);
  case Operator::And:
    return A & B;
  case Operator::Or:
    return A | B;
  case Operator::Xor:
    return A ^ B;
  case Operator::Shl:
    return A << (B & 63);
  case Operator::Shr:
    return IsUnsigned ? A >> (B & 63) : uint64_t(Left >> (B & 63));
  }
  llvm_unreachable("every operator is handled");
}

Value Numbers::computeView(Operator Which, Value View, const Value &Other) {
  if (Which != Operator::Add && (Which != Operator::Sub || Other.isView()))
    return W.fresh();
  if (View.Kind == Value::CpuHandle || View.Kind == Value::GpuHandle) {
    View.IsUnsure |= !Other.isConstant();
    // Equal symbols give equal offsets, which no constant comes near.
    const int64_t By = int64_t(llvm::Make_64(Other.Base, 0) + Other.Offset);
    View.Offset = *fold(Which, View.Offset, By, true);
  }
  return View;
}

bool Numbers::asIndices(Value &Left, Value &Right) {
  const Place A = W.target(Left), B = W.target(Right);
  if (!A || !B || W[A].Kind != PlaceInfo::Element ||
      W[B].Kind != PlaceInfo::Element || W[A].Parent != W[B].Parent)
    return false;
  Left = {Value::Number, W[A].Base, W[A].Index};
  Right = {Value::Number, W[B].Base, W[B].Index};
  return true;
}

Value Numbers::compute(const Instruction &I, Value Left, Value Right) {
  const auto Which = Operator(I.Detail);
  Left = settle(Left);
  Right = settle(Right);
  if (Which == Operator::Add && (Right.isView() || Left.isConstant()))
    std::swap(Left, Right);
  if (Left.isView())
    return computeView(Which, Left, Right);
  if (Which == Operator::Sub &&
      (Left.Kind == Value::Address || Right.Kind == Value::Address))
    asIndices(Left, Right);
  if (Left.Kind != Value::Number || Right.Kind != Value::Number)
    return W.fresh();
  const bool IsUnsure = isGuess(Left) || isGuess(Right);
  // The index into a ring is followed for one start, and one size. What the
  // system has just said is no index.
  const SymbolInfo &Info = W.symbol(Left.Base);
  const bool IsNews =
      Info.IsFree && Info.Origin == SymbolInfo::Lost && !Info.IsArgument;
  if (Which == Operator::Rem ||
      (Right.isConstant() && !IsNews &&
       ((Which == Operator::And &&
         llvm::is_contained({1, 3, 7}, Right.Offset)) ||
        (Which == Operator::Xor && Right.Offset == 1))) ||
      (Which == Operator::Sub && Left.isConstant() && Left.Offset == 1)) {
    Right = Value::of(choose(Right, Which == Operator::Rem ? 2 : 0));
    Left = Value::of(choose(Left, Left.Offset));
  }
  const bool IsLinear =
      (Which == Operator::Add && !Right.Base) ||
      (Which == Operator::Sub && (!Right.Base || Right.Base == Left.Base));
  if (Which == Operator::Mul && (Left.isNull() || Right.isNull()))
    return {};
  if (!IsLinear && (Left.Base || Right.Base))
    return W.computed(Which, Left, Right);
  const std::optional<uint64_t> Bits =
      fold(Which, Left.Offset, Right.Offset, I.has(Trait::Unsigned));
  if (!Bits)
    return W.fresh();
  Value Result{Value::Number, Left.Base - Right.Base, int64_t(*Bits)};
  if (!Result.Base && I.Number < 64)
    Result.Offset = I.has(Trait::Unsigned)
                        ? *Bits & llvm::maskTrailingOnes<uint64_t>(I.Number)
                        : llvm::SignExtend64(*Bits, I.Number);
  Result.IsUnsure = IsUnsure && !Result.Base;
  return Result;
}

Value Numbers::comparePointers(Condition Test) {
  if (Test.Left.isConstant())
    std::swap(Test.Left, Test.Right);
  if (Test.Right.isConstant())
    return Test.Which == Relation::Equal ? Value::of(Test.IsNegated)
                                         : W.fresh();
  const Place A = W.target(Test.Left), B = W.target(Test.Right);
  if (asIndices(Test.Left, Test.Right))
    return compare(Test);
  auto IsCertain = [&](Place Each) {
    return Each && W[W.root(Each)].Kind != PlaceInfo::Pointee;
  };
  if (Test.Which == Relation::Equal &&
      ((A && A == B) || (IsCertain(A) && IsCertain(B))))
    return Value::of((A == B) != Test.IsNegated);
  return W.fresh();
}

Value Numbers::compare(const Condition &Test) {
  const Value &Left = Test.Left, &Right = Test.Right;
  if (Left.Kind != Value::Number || Right.Kind != Value::Number)
    return comparePointers(Test);
  if (Left.Base == Right.Base)
    if (const std::optional<bool> Holds = decide(Test)) {
      Value Result = Value::of(*Holds);
      Result.IsUnsure = Left.IsUnsure || Right.IsUnsure;
      return Result;
    }
  SymbolInfo New{SymbolInfo::Test, !isGuess(Left) && !isGuess(Right)};
  New.Holds = Test;
  if (const SymbolInfo &Inner = W.symbol(Left.symbol());
      Inner.Origin == SymbolInfo::Test && Test.Which == Relation::Equal &&
      Right.isConstant() && uint64_t(Right.Offset) <= 1) {
    New = Inner;
    New.Holds.IsNegated ^= Test.IsNegated ^ (Right.Offset == 0);
  }
  return W.fresh(New);
}

Condition Numbers::conditionOf(const Value &Truth) {
  if (const SymbolInfo &Info = W.symbol(Truth.symbol());
      Info.Origin == SymbolInfo::Test)
    return Info.Holds;
  return {Relation::Equal, Truth.Kind == Value::Number ? Truth : Value::of(1),
          Value(), false, /*IsNegated=*/true};
}

std::optional<Numbers::Constraint>
Numbers::constraintOf(const Condition &Test) const {
  Value Left = settle(Test.Left), Right = settle(Test.Right);
  const bool IsFlipped = Left.Base < Right.Base;
  if (IsFlipped)
    std::swap(Left, Right);
  int64_t Limit = 0;
  if (Left.Kind != Value::Number || Right.Kind != Value::Number ||
      llvm::SubOverflow(Right.Offset, Left.Offset, Limit) ||
      Limit <= Range::Min + 1 || Limit >= Range::Max - 1)
    return std::nullopt;
  Constraint New{{Left.Base, Right.Base}, Range::zero()};
  if (Left.Base != Right.Base)
    New.Known = bounds(New.Difference);
  if (Test.IsUnsigned && Left.Base && !Right.Base && Left.Offset >= 0 &&
      Right.Offset >= 0)
    New.Known = New.Known.meet(Range::atLeast(0));
  New.Wanted = Test.Which == Relation::Equal ? Range::exactly(Limit)
               : IsFlipped                   ? Range::atLeast(Limit + 1)
                                             : Range::atMost(Limit - 1);
  if (Test.IsNegated)
    New.Wanted = New.Wanted.inverse();
  return New;
}

std::optional<bool> Numbers::decide(const Condition &Test) const {
  const Value Left = settle(Test.Left), Right = settle(Test.Right);
  // To an unsigned comparison, a negative constant is larger than any count.
  auto IsHuge = [](const Value &V) { return V.isConstant() && V.Offset < 0; };
  if (Test.IsUnsigned && Test.Which == Relation::Less &&
      IsHuge(Left) != IsHuge(Right))
    return IsHuge(Right) != Test.IsNegated;
  const std::optional<Constraint> Both = constraintOf(Test);
  if (!Both)
    return std::nullopt;
  if (Both->Known.meet(Both->Wanted).isEmpty())
    return false;
  if (Both->Known.meet(Both->Wanted.inverse()).isEmpty())
    return true;
  return std::nullopt;
}

void Numbers::assume(const Condition &Test) {
  if (const std::optional<bool> Holds = decide(Test))
    S.HasEnded |= !*Holds;
  else if (const std::optional<Constraint> Both = constraintOf(Test))
    S.Bounds[Both->Difference] = Both->Known.meet(Both->Wanted);
}

} // namespace clang::tidy::d3d12::vm
