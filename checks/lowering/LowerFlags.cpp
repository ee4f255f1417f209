// What stays known of a flag, a count or a set of bits as the code changes and
// tests it.

#include "checks/lowering/Lowering.h"

namespace clang::tidy::d3d12 {

/// `Target Kind Value`. Of a local flag or count, it keeps whether that is
/// zero.
void Lowering::accumulate(CellId Target, BinaryOperatorKind Kind,
                          const Operand &Value, const Expr &At) {
  if (Target == NoId || Cells[Target].Where != Home::Local ||
      holdsObjects(Target) || !At.getType()->isIntegerType() ||
      (Kind != BO_OrAssign && Kind != BO_AndAssign && Kind != BO_AddAssign))
    return change(Target, &At);
  auto Becomes = [&](Range New) { Build.emit(Fact::set(Target, New), {&At}); };
  const bool IsTruth = At.getType()->isBooleanType();
  if (Kind == BO_AndAssign)
    return fork(3, [&](unsigned Case) {
      assume(Value, Case ? Range::nonZero() : Range::zero(), {&At});
      if (Case)
        assume({Target}, Case == 1 ? Range::zero() : Range::nonZero(), {&At});
      const bool OfTruths = IsTruth && Value.Cell != NoId &&
                            Where[Value.Cell].Type == Context.BoolTy;
      if (Case != 2 || !OfTruths)
        Becomes(Case == 2 ? Range::any() : Range::zero());
    });
  fork(4, [&](unsigned Case) {
    assume(Value, SignRanges[std::min(Case, 2U)], {&At});
    if (Case >= 2)
      assume({Target}, Case == 2 ? Range::atLeast(0) : Range::negative(),
             {&At});
    if (Case == 2 || (Case == 0 && IsTruth))
      Becomes(Range::atLeast(1));
    else if (Case != 1)
      Becomes(Kind == BO_OrAssign && At.getType()->isSignedIntegerType()
                  ? Range::negative()
                  : Range::any());
  });
}

/// The same, where `flags |= Bit` decides `flags & Bit` and leaves the other
/// bits as they were.
void Lowering::keepingBits(CellId Target, BinaryOperatorKind Kind,
                           const Operand &Value, const Expr &At) {
  constexpr size_t MaxMasks = 8;
  if (Kind != BO_OrAssign || !Value.Value.isExact() || Value.Value.isZero() ||
      Cells[Target].Where != Home::Local)
    return accumulate(Target, Kind, Value, At);
  SmallVector<std::pair<CellId, CellId>> Saved;
  for (const CellId Bit :
       llvm::reverse(Bits[Target].getArrayRef().take_back(MaxMasks))) {
    Saved.emplace_back(Bit, temporary(At.getType()));
    emit(Op::Copy, Saved.back().second, {&At}, Fact::None, Bit);
  }
  accumulate(Target, Kind, Value, At);
  for (const auto &[Bit, Old] : Saved)
    emit(Op::Copy, Bit, {&At}, Fact::None, Old);
  if (const CellId Own = computed(At, BO_And, {Operand{Target}, Value}).Cell;
      Own != NoId) {
    Bits[Target].insert(Own);
    Build.emit(Fact::set(Own, Value.Value), {&At});
  }
}

/// The top bit of a status says that a call has failed, in either signedness.
/// \p Result is \p E, which keeps that bit of \p Word, and perhaps no other.
Operand Lowering::keepingTopBit(const Expr &E, Operand Result, const Expr &Word,
                                const Operand &Value) {
  if (Value.Cell == NoId || Context.getIntWidth(Word.getType()) != 32)
    return Result;
  auto Half = [](const Expr &Of, bool IsSet) {
    if (!IsSet)
      return Range{0, INT32_MAX};
    return Of.getType()->isSignedIntegerType() ? Range::negative()
                                               : Range::atLeast(1LL << 31);
  };
  if (Result.Cell == NoId) {
    Result = {temporary(E.getType())};
    change(Result.Cell, &E);
  }
  const auto *Operator = dyn_cast<BinaryOperator>(&E);
  fork(2, [&](unsigned IsSet) {
    assume(Value, Half(Word, IsSet), {&E}, Fact::Implicit);
    assume(Result,
           !Operator ? Half(E, IsSet)
           : !IsSet  ? Range::zero()
           : Operator->getOpcode() == BO_Shr
               ? Range::exactly(E.getType()->isSignedIntegerType() ? -1 : 1)
               : Range::nonZero(),
           {&E}, Fact::Implicit);
  });
  return Result;
}

/// \p Masked is `Flags & Mask`, which is not zero if a part of the mask shows a
/// bit.
void Lowering::relateMask(CellId Flags, int64_t Mask, CellId Masked,
                          const Expr &At) {
  constexpr size_t MaxMasks = 8;
  auto &Known = Masks[Flags];
  Known.try_emplace(-1, Flags);
  for (const auto &[Other, Old] : Known)
    if (Other != Mask && ((Other & Mask) == Other || (Other & Mask) == Mask))
      fork(2, [&, Part = (Other & Mask) == Other ? Old : Masked,
               Whole = (Other & Mask) == Other ? Masked : Old](unsigned IsSet) {
        assume({Part}, IsSet ? Range::nonZero() : Range::zero(), {&At});
        if (IsSet)
          assume({Whole}, Range::nonZero(), {&At});
      });
  if (Known.size() < MaxMasks)
    Known.try_emplace(Mask, Masked);
}

} // namespace clang::tidy::d3d12
