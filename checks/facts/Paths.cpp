#include "checks/facts/Paths.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SetVector.h"

namespace clang::tidy::d3d12 {

void walkAfter(const FactGraph &Graph, FactId From,
               llvm::function_ref<bool(FactId)> GoesOn) {
  llvm::SmallSetVector<BlockId, 8> Reached;
  auto Cross = [&](FactId First, const Block &In) {
    if (llvm::all_of(llvm::seq(First, In.End), GoesOn))
      Reached.insert(In.Next.begin(), In.Next.end());
  };
  Cross(From + 1, Graph.Blocks[Graph.blockOf(From)]);
  for (size_t Index = 0; Index != Reached.size(); ++Index)
    Cross(Graph.Blocks[Reached[Index]].Begin, Graph.Blocks[Reached[Index]]);
}

bool comesTo(const FactGraph &Graph, FactId From,
             llvm::function_ref<bool(const Fact &)> Wanted,
             llvm::function_ref<bool(const Fact &)> Ends) {
  bool Found = false;
  walkAfter(Graph, From, [&](FactId Id) {
    Found = Found || Wanted(Graph.Facts[Id]);
    return !Found && !Ends(Graph.Facts[Id]);
  });
  return Found;
}

} // namespace clang::tidy::d3d12
