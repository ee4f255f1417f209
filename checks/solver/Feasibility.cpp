#include "checks/solver/Feasibility.h"
#include "llvm/ADT/DenseMap.h"

namespace clang::tidy::d3d12 {

ValueEffect valueEffect(const FactGraph &Graph, const Fact &F) {
  if (F.Cell == NoId || Graph.Cells[F.Cell].ExposedFrom != NoId)
    return {};
  switch (F.Kind) {
  case Op::Set:
    return {ValueEffect::Becomes, F.Value};
  case Op::Reset:
    return {ValueEffect::Becomes, Range::zero()};
  case Op::Acquire:
    return {ValueEffect::Becomes, F.has(Fact::IsFailed)    ? Range::zero()
                                  : F.has(Fact::MayBeNull) ? Range::any()
                                                           : Range::nonZero()};
  case Op::Copy:
    return {F.has(Fact::AsView) ? ValueEffect::Becomes : ValueEffect::Copies};
  case Op::Assume:
    return {ValueEffect::Narrows, F.Value};
  case Op::Use:
    return {F.has(Fact::Dereferences) ? ValueEffect::Narrows
                                      : ValueEffect::None,
            Range::nonZero()};
  default:
    return {F.written() == NoId ? ValueEffect::None : ValueEffect::Becomes};
  }
}

Replay replay(const FactGraph &Graph, llvm::ArrayRef<BlockId> Path, FactId End,
              Given OnEntry) {
  struct Knowledge {
    Range Value;
    llvm::SmallVector<FactId, 2> Reasons;
    size_t WrittenAfterGap = 0;
  };
  llvm::SmallDenseMap<CellId, Knowledge, 16> Known;
  if (OnEntry)
    Known[OnEntry->first].Value = OnEntry->second;

  Replay Result;
  size_t Gaps = 0;
  for (size_t Step = 0; Step != Path.size(); ++Step) {
    const Block &B = Graph.Blocks[Path[Step]];
    if (Step
            ? !llvm::is_contained(Graph.Blocks[Path[Step - 1]].Next, Path[Step])
            : Path[Step] != 0)
      ++Gaps;
    const FactId Stop = Step + 1 == Path.size() ? End : B.End;
    for (FactId I = B.Begin; I != Stop; ++I) {
      const Fact &F = Graph.Facts[I];
      const ValueEffect Effect = valueEffect(Graph, F);
      if (Effect.Kind == ValueEffect::None)
        continue;
      if (Effect.Kind == ValueEffect::Becomes) {
        Known[F.Cell] = {Effect.Value, {I}, Gaps};
        continue;
      }
      const bool Copies = Effect.Kind == ValueEffect::Copies;
      Knowledge Old = Known.lookup(Copies ? F.Source : F.Cell);
      if (Old.WrittenAfterGap != Gaps && F.Kind != Op::Use)
        Result.Open.push_back(I);
      const Range Both = Old.Value.meet(Effect.Value);
      if (Copies) {
        Old.WrittenAfterGap = Gaps;
      } else if (Both.isEmpty()) {
        llvm::append_range(Result.Conflict, Old.Reasons);
        Result.Conflict.push_back(I);
        Old = {Effect.Value, {I}, Old.WrittenAfterGap};
      } else if (!(Both == Old.Value)) {
        Old.Value = Both;
        Old.Reasons.push_back(I);
      }
      Known[F.Cell] = std::move(Old);
    }
  }
  return Result;
}

} // namespace clang::tidy::d3d12
