#ifndef D3D12_TIDY_LOWERING_GRAPHBUILDER_H
#define D3D12_TIDY_LOWERING_GRAPHBUILDER_H

#include "checks/lowering/Lowered.h"

namespace clang::tidy::d3d12 {

/// Collects blocks and facts. The parts of a place are known only when the
/// whole function has been read, so facts about "all of it" are spelled out at
/// the end.
class GraphBuilder {
public:
  /// Which parts of its place a fact applies to.
  enum Reach : uint8_t {
    Itself,
    Parts,
    /// As Parts, but numbers that this function never writes are taken to stay:
    /// a setting that is tested twice is the same condition.
    PartsThatChange,
  };

  explicit GraphBuilder(Lowered &Out) : Out(Out) { start(newBlock()); }

  BlockId newBlock();
  /// Continues in \p B, which comes next in source order.
  void start(BlockId B);
  /// Adds to \p B, which was started before, until the next start().
  void resume(BlockId B) { Current = B; }
  BlockId current() const { return Current; }
  void edge(BlockId To) { Drafts[Current].Next.push_back(To); }
  void fallInto(BlockId B) {
    edge(B);
    start(B);
  }
  /// Ends the path; what follows is unreachable until a label.
  void deadEnd() { start(newBlock()); }

  void emit(Fact F, const Site &S, Reach How = Itself);
  size_t size() const { return Count; }
  size_t waits() const { return Waits; }

  void finish();

private:
  struct Draft {
    std::vector<std::pair<Fact, Reach>> Facts;
    SmallVector<BlockId, 2> Next;
    BlockId Order = NoId;
  };

  void noteCells(const Fact &F, Reach How);
  void spellOut(const Fact &F, Reach How);
  void spellOutPart(const Fact &F, Reach How, CellId Root, CellId Part);
  void invalidate(CellId Id, const Fact &Cause, bool WithParts);
  void forget(CellId Id, const Fact &Cause);

  Lowered &Out;
  std::vector<Draft> Drafts;
  std::vector<BlockId> Started;
  BlockId Current = NoId;
  size_t Count = 0, Waits = 0;
  std::vector<bool> Mentioned, Written;
};

} // namespace clang::tidy::d3d12

#endif
