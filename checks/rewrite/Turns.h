// A loop whose condition fills a pointer, as one over the adapters does, loses
// it there. The release belongs where each turn ends.
#ifndef D3D12_TIDY_REWRITE_TURNS_H
#define D3D12_TIDY_REWRITE_TURNS_H

#include "checks/inference/FunctionAnalysis.h"
#include "checks/source/UnitIndex.h"

namespace clang::tidy::d3d12 {

/// Null unless \p Loop is a `for` or a `while`.
const Expr *conditionOf(const Stmt &Loop);

/// Each a `continue` or the loop's block, and whether the pointer may be null.
using TurnEnds = llvm::MapVector<const Stmt *, bool>;

/// The ends that a turn comes to with what \p Fill gave the pointer. Nothing if
/// another path to one of them releases, copies or changes it.
std::optional<TurnEnds> owningTurnEnds(const Stmt &Loop, FactId Fill,
                                       const FunctionAnalysis &In,
                                       const UnitIndex &Index);

} // namespace clang::tidy::d3d12

#endif
