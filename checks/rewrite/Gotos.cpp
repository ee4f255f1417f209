#include "checks/rewrite/Gotos.h"
#include "checks/facts/Paths.h"
#include "checks/rewrite/Syntax.h"
#include "llvm/ADT/SetVector.h"

namespace clang::tidy::d3d12 {

/// Whether something may rely on the object after \p F, or it may be gone.
static bool spends(const Fact &F, const Holding &Own) {
  if (F.Kind == Op::Unload || F.Kind == Op::Submit)
    return true;
  if (F.Kind == Op::Copy || F.Kind == Op::Stash || F.Kind == Op::Tie)
    return Own.has(F.Source) || Own.has(F.Cell);
  return Own.has(F.Cell) &&
         (F.has(Fact::MayKeep | Fact::IsUnknown | Fact::IsBorrowed |
                Fact::IsDoubtful) ||
          llvm::is_contained(
              {Op::Escape, Op::Forget, Op::Record, Op::AddRef, Op::Release},
              F.Kind));
}

SmallVector<const Stmt *> losingGotos(const Holding &Own) {
  const FunctionAnalysis &In = Own.In;
  const FactGraph &Graph = In.Code->Graph;
  auto Never = [](const Fact &) { return false; };
  auto Touches = [&](const Fact &F) {
    return Own.has(F.Cell) || Own.has(F.Source);
  };

  // Straight after its own call, a jump is for that call's failure.
  llvm::DenseSet<FactId> Spent, AfterMore;
  for (FactId Id = 0; Id != Graph.Facts.size(); ++Id) {
    const Fact &F = Graph.Facts[Id];
    if (spends(F, Own))
      walkAfter(Graph, Id,
                [&](FactId Each) { return Spent.insert(Each).second; });
    if (F.Kind == Op::Acquire && Own.has(F.Cell))
      walkAfter(Graph, Id, [&](FactId Call) {
        if (In.fact(Call).Kind != Op::Call)
          return true;
        walkAfter(Graph, Call,
                  [&](FactId Each) { return AfterMore.insert(Each).second; });
        return false;
      });
  }

  llvm::SmallSetVector<const Stmt *, 4> Jumps;
  llvm::DenseSet<BlockId> Blocks;
  for (FactId Id = 0; Id != Graph.Facts.size(); ++Id)
    if (In.fact(Id).Kind == Op::Jump && AfterMore.contains(Id) &&
        isa_and_nonnull<GotoStmt>(In.siteOf(Id).At) &&
        !comesTo(Graph, Id, Touches, Never)) {
      // An unrolled loop has several facts for one jump.
      if (llvm::any_of(In.factsOf(In.siteOf(Id).At),
                       [&](FactId Each) { return Spent.contains(Each); }))
        continue;
      Jumps.insert(In.siteOf(Id).At);
      Blocks.insert(Graph.blockOf(Id));
    }
  const bool MendsAll = llvm::all_of(In.Events, [&](const Event &E) {
    return !Own.isLostBy(E) ||
           (In.fact(E.At).endsMemory() && !E.has(Event::Surplus) &&
            llvm::any_of(E.Path,
                         [&](BlockId Each) { return Blocks.contains(Each); }));
  });
  if (!MendsAll || mayNeedAnother(Own.type()) ||
      readsLastError(*In.Code->Function.getBody()))
    return {};
  return {Jumps.begin(), Jumps.end()};
}

} // namespace clang::tidy::d3d12
