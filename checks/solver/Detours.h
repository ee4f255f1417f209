// The search takes the shortest way through every branch that does not concern
// its object, and that way is often impossible: `if (other) other->Release()`
// is passed over though `other` was filled. Following each such condition
// would multiply the states, so the path is mended instead.

#ifndef D3D12_TIDY_SOLVER_DETOURS_H
#define D3D12_TIDY_SOLVER_DETOURS_H

#include "checks/solver/Feasibility.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace clang::tidy::d3d12 {

/// \p Path, but through another branch wherever its own is impossible, if both
/// lead back to it through blocks for which \p IsIndifferent holds.
std::vector<BlockId>
withDetours(const FactGraph &Graph, llvm::ArrayRef<BlockId> Path, Given OnEntry,
            llvm::function_ref<bool(BlockId)> IsIndifferent);

} // namespace clang::tidy::d3d12

#endif
