#include "checks/facts/FactIndex.h"
#include "llvm/ADT/STLExtras.h"
#include <map>

namespace clang::tidy::d3d12 {

FactIndex::FactIndex(const FactGraph &Graph)
    : Touches(Graph.Cells.size()), Reads(Graph.Cells.size()),
      Writes(Graph.Cells.size()), Unwinds(Graph.Blocks.size()), Graph(Graph) {
  listBlocks();
  findHops();
  findQuietDepths();
}

static void append(FactIndex::BlockList &List, BlockId B) {
  if (List.empty() || List.back() != B)
    List.push_back(B);
}

void FactIndex::listBlocks() {
  // The cells written so far whose scope has not ended, by depth.
  std::multimap<uint32_t, CellId> InScope;
  std::vector<bool> IsInScope(Graph.Cells.size());
  for (BlockId B = 0; B != Graph.Blocks.size(); ++B) {
    for (FactId I = Graph.Blocks[B].Begin; I != Graph.Blocks[B].End; ++I) {
      const Fact &F = Graph.Facts[I];
      for (CellId C : {F.Cell, F.Source}) {
        if (C == NoId)
          continue;
        append(Touches[C], B);
        append(C == F.written() ? Writes[C] : Reads[C], B);
        if (Graph.Cells[C].diesWithScope() && !IsInScope[C]) {
          IsInScope[C] = true;
          InScope.emplace(Graph.Cells[C].Depth, C);
        }
      }
      if (F.Kind == Op::Exit)
        append(Exits[F.Number], B);
      else if (F.Kind == Op::Submit || F.Kind == Op::Wait)
        append(GpuSteps, B);
      else if (F.Kind == Op::Unload)
        append(Unloads, B);
      else if (F.Kind == Op::Obscure)
        append(Obscures, B);
      if (F.Kind != Op::Unwind)
        continue;
      Unwinds[B] = true;
      // A jump's block is never skipped from within the scope that it leaves.
      if (!F.has(Fact::Implicit))
        continue;
      auto First = InScope.lower_bound(F.Number);
      for (const auto &Entry : llvm::make_range(First, InScope.end())) {
        append(Touches[Entry.second], B);
        IsInScope[Entry.second] = false;
      }
      InScope.erase(First, InScope.end());
    }
  }
}

void FactIndex::findHops() {
  const BlockId Count = Graph.Blocks.size();
  Hop.assign(Count, NoId);
  FarHop.resize(Count);
  Earliest.resize(Count);
  // No edge from the blocks [B, End[B]) goes past End[B] or before Lowest[B].
  std::vector<BlockId> End(Count), Lowest(Count), Level(Count);
  // The head of a loop spans all of the loop.
  std::vector<bool> IsEntered(Count);
  for (BlockId B = 0; B != Count; ++B)
    for (BlockId Next : Graph.Blocks[B].Next) {
      IsEntered[Next] = true;
      End[Next] = Next <= B ? B + 1 : End[Next];
    }
  BlockId LowestLater = Count;
  for (BlockId B = Count; B--;) {
    BlockId Farthest = std::max(End[B], B + 1);
    Lowest[B] = B;
    for (BlockId Next : Graph.Blocks[B].Next) {
      Farthest = std::max(Farthest, Next);
      Lowest[B] = std::min(Lowest[B], Next);
    }
    Earliest[B] = LowestLater = std::min(LowestLater, Lowest[B]);
    for (End[B] = B + 1; End[B] < Farthest; End[B] = End[End[B]])
      Lowest[B] = std::min(Lowest[B], Lowest[End[B]]);

    FarHop[B] = B;
    const BlockId To = End[B];
    if (Lowest[B] < B || Graph.Blocks[B].Next.empty() || To == Count ||
        !IsEntered[To])
      continue;
    // Skew-binary jump pointers, as for ancestors in a tree.
    Hop[B] = To;
    Level[B] = Level[To] + 1;
    const BlockId Far = FarHop[To];
    FarHop[B] = Level[To] - Level[Far] == Level[Far] - Level[FarHop[Far]]
                    ? FarHop[Far]
                    : To;
  }
  for (BlockId B = 0; B != Count; ++B)
    Earliest[B] = Earliest[Earliest[B]];
}

BlockId FactIndex::firstFrom(llvm::ArrayRef<BlockId> Blocks, BlockId From) {
  const BlockId *Found = llvm::lower_bound(Blocks, From);
  return Found == Blocks.end() ? NoId : *Found;
}

BlockId FactIndex::skip(BlockId From, BlockId Limit) const {
  while (Hop[From] != NoId && Hop[From] <= Limit)
    From = FarHop[From] <= Limit ? FarHop[From] : Hop[From];
  return From;
}

/// The least depth that goes out of scope on every path from a fact before the
/// next call; -1 if the function returns first.
int64_t FactIndex::quietDepth(FactId From, BlockId In) const {
  const Block &B = Graph.Blocks[In];
  int64_t Depth = Range::Max;
  for (FactId I = From; I != B.End; ++I) {
    const Fact &F = Graph.Facts[I];
    if (F.isLoud())
      return Depth;
    if (F.Kind == Op::Exit)
      return -1;
    if (F.Kind == Op::Unwind)
      Depth = std::min<int64_t>(Depth, F.Number);
  }
  int64_t Later = B.Next.empty() ? Range::Max : -1;
  for (BlockId Next : B.Next)
    Later = std::max(Later, QuietDepth[Next]);
  return std::min(Depth, Later);
}

void FactIndex::findQuietDepths() {
  // Starting from "quiet" lets a loop of releases count as quiet.
  QuietDepth.assign(Graph.Blocks.size(), -1);
  for (bool Changed = true; Changed;) {
    Changed = false;
    for (BlockId B = Graph.Blocks.size(); B--;) {
      const int64_t Depth = quietDepth(Graph.Blocks[B].Begin, B);
      Changed |= std::exchange(QuietDepth[B], Depth) != Depth;
    }
  }
}

} // namespace clang::tidy::d3d12
