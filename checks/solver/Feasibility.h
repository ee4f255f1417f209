// Whether the conditions along a path can all hold.

#ifndef D3D12_TIDY_SOLVER_FEASIBILITY_H
#define D3D12_TIDY_SOLVER_FEASIBILITY_H

#include "checks/facts/Facts.h"
#include "llvm/ADT/ArrayRef.h"

namespace clang::tidy::d3d12 {

/// What a fact says of the number in its cell, or whether its pointer is null.
struct ValueEffect {
  enum { None, Becomes, Copies, Narrows } Kind = None;
  Range Value;
};
ValueEffect valueEffect(const FactGraph &Graph, const Fact &F);

struct Replay {
  /// The facts that contradict each other. Empty if the path is feasible.
  llvm::SmallVector<FactId> Conflict;
  /// The facts whose values come from blocks that are not on the path.
  llvm::SmallVector<FactId> Open;
};

/// Follows every value along \p Path, up to but not including \p End.
Replay replay(const FactGraph &Graph, llvm::ArrayRef<BlockId> Path, FactId End,
              Given OnEntry);

} // namespace clang::tidy::d3d12

#endif
