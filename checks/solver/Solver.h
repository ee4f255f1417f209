// Explores every path of a FactGraph, for the objects of one cell at a time.
//
// A run starts out knowing no condition. The path to each event is then
// replayed with all values; if it cannot happen, the facts that show so are
// followed too, and the run is repeated. So an object pays only for the
// conditions that matter to it, and each fault has a feasible path.

#ifndef D3D12_TIDY_SOLVER_SOLVER_H
#define D3D12_TIDY_SOLVER_SOLVER_H

#include "checks/facts/FactIndex.h"
#include "checks/solver/Events.h"

namespace clang::tidy::d3d12 {

/// The most exits at which the loss of one cell's object is reported.
constexpr unsigned MaxLossesPerOrigin = 32;

class Solver {
public:
  Solver(const FactGraph &Graph, const FactIndex &Index)
      : Graph(Graph), Index(Index) {}

  /// Appends what can happen to the objects that first appear in \p Origin.
  /// With NoId, only how the function can end, if \p OnEntry holds on entry.
  /// False if that takes more steps than allowed.
  bool solve(CellId Origin, std::vector<Event> &Events,
             Given OnEntry = std::nullopt);

  /// Blocks visited so far.
  uint64_t steps() const { return Steps; }

private:
  const FactGraph &Graph;
  const FactIndex &Index;
  uint64_t Steps = 0;
};

} // namespace clang::tidy::d3d12

#endif
