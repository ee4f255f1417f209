#include "checks/solver/Detours.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"

namespace clang::tidy::d3d12 {

namespace {

/// The most blocks in a detour, and in the stretch that it replaces.
constexpr size_t MaxLength = 24;

/// The values along one path, which can be taken back.
class Values {
public:
  Values(const FactGraph &Graph, Given OnEntry) : Graph(Graph) {
    if (OnEntry)
      Known[OnEntry->first] = OnEntry->second;
  }

  /// False if a condition in \p B cannot hold. It is then taken to.
  bool pass(BlockId B) {
    bool Possible = true;
    for (FactId I = Graph.Blocks[B].Begin; I != Graph.Blocks[B].End; ++I) {
      const Fact &F = Graph.Facts[I];
      const ValueEffect Effect = valueEffect(Graph, F);
      if (Effect.Kind == ValueEffect::None)
        continue;
      Range New = Effect.Value;
      if (Effect.Kind == ValueEffect::Copies)
        New = Known.lookup(F.Source);
      else if (Effect.Kind == ValueEffect::Narrows)
        New = New.meet(Known.lookup(F.Cell));
      Possible &= !New.isEmpty();
      Undo.emplace_back(
          F.Cell,
          std::exchange(Known[F.Cell], New.isEmpty() ? Effect.Value : New));
    }
    return Possible;
  }

  /// The same, but if it fails nothing changes.
  bool tryPass(BlockId B) {
    const size_t Before = mark();
    const bool Possible = pass(B);
    if (!Possible)
      backTo(Before);
    return Possible;
  }

  size_t mark() const { return Undo.size(); }
  void backTo(size_t Mark) {
    for (; Undo.size() != Mark; Undo.pop_back())
      Known[Undo.back().first] = Undo.back().second;
  }

private:
  const FactGraph &Graph;
  llvm::DenseMap<CellId, Range> Known;
  std::vector<std::pair<CellId, Range>> Undo;
};

} // namespace

/// Extends \p Done up to a later block of \p Rest, and returns its index, or 0.
static size_t detour(const FactGraph &Graph, llvm::ArrayRef<BlockId> Rest,
                     llvm::function_ref<bool(BlockId)> IsIndifferent,
                     Values &Now, std::vector<BlockId> &Done) {
  const size_t Replaceable =
      Rest.take_front(MaxLength).take_while(IsIndifferent).size();
  const llvm::ArrayRef<BlockId> Goals = Rest.take_front(Replaceable + 1);
  const size_t Start = Done.size(), Mark = Now.mark();
  while (Replaceable && Done.size() != Start + MaxLength) {
    const llvm::ArrayRef<BlockId> Choices = Graph.Blocks[Done.back()].Next;
    for (BlockId Each : Choices)
      if (const auto *Goal = llvm::find(Goals.drop_front(), Each);
          Goal != Goals.end())
        return Goal - Goals.begin();
    const auto *Taken = llvm::find_if(Choices, [&](BlockId Each) {
      return IsIndifferent(Each) && Now.tryPass(Each);
    });
    if (Taken == Choices.end())
      break;
    Done.push_back(*Taken);
  }
  Done.resize(Start);
  Now.backTo(Mark);
  return 0;
}

std::vector<BlockId>
withDetours(const FactGraph &Graph, llvm::ArrayRef<BlockId> Path, Given OnEntry,
            llvm::function_ref<bool(BlockId)> IsIndifferent) {
  Values Now(Graph, OnEntry);
  std::vector<BlockId> Done;
  while (!Path.empty()) {
    if (!Now.tryPass(Path.front())) {
      if (const size_t Passed =
              Done.empty() ? 0
                           : detour(Graph, Path, IsIndifferent, Now, Done)) {
        Path = Path.drop_front(Passed);
        continue;
      }
      Now.pass(Path.front());
    }
    Done.push_back(Path.front());
    Path = Path.drop_front();
  }
  return Done;
}

} // namespace clang::tidy::d3d12
