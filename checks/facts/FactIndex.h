#ifndef D3D12_TIDY_FACTS_FACTINDEX_H
#define D3D12_TIDY_FACTS_FACTINDEX_H

#include "checks/facts/Facts.h"
#include "llvm/ADT/ArrayRef.h"

namespace clang::tidy::d3d12 {

/// Lets the solver pass over code that does not concern the object it follows,
/// so that n objects in a function cost n log n and not n squared.
class FactIndex {
public:
  using BlockList = llvm::SmallVector<BlockId, 2>;

  explicit FactIndex(const FactGraph &Graph);

  /// The first of the sorted \p Blocks at or after \p From, or NoId.
  static BlockId firstFrom(llvm::ArrayRef<BlockId> Blocks, BlockId From);

  /// The last block up to \p Limit that every path from \p From reaches, unless
  /// it ends, through the blocks between the two alone.
  BlockId skip(BlockId From, BlockId Limit) const;

  /// The lowest block that a path from \p From can come back to.
  BlockId earliestFrom(BlockId From) const { return Earliest[From]; }

  bool isReadFrom(CellId Cell, BlockId From) const {
    return !Reads[Cell].empty() && Reads[Cell].back() >= Earliest[From];
  }

  /// Whether the locals of \p Depth go out of scope after \p Id before anything
  /// is called. For -1, whether the function returns.
  bool endsQuietlyAfter(FactId Id, int64_t Depth) const {
    return quietDepth(Id + 1, Graph.blockOf(Id)) <= Depth;
  }

  /// By cell, the blocks that mention it or end its scope, read it, write it.
  std::vector<BlockList> Touches, Reads, Writes;
  /// By Outcome.
  std::array<BlockList, NumOutcomes> Exits;
  BlockList GpuSteps, Unloads, Obscures;
  std::vector<bool> Unwinds;

private:
  void listBlocks();
  void findHops();
  void findQuietDepths();
  int64_t quietDepth(FactId From, BlockId In) const;

  const FactGraph &Graph;
  std::vector<BlockId> Earliest;
  /// The nearest target of skip(), and a far one that makes it logarithmic.
  std::vector<BlockId> Hop, FarHop;
  std::vector<int64_t> QuietDepth;
};

} // namespace clang::tidy::d3d12

#endif
