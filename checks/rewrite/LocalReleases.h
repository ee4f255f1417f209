#ifndef D3D12_TIDY_REWRITE_LOCALRELEASES_H
#define D3D12_TIDY_REWRITE_LOCALRELEASES_H

#include "checks/rewrite/Hazards.h"
#include "checks/rewrite/Insertions.h"

namespace clang::tidy::d3d12 {

/// Adds to \p Into a release for each place that loses \p Local, or none, and
/// then says what is in the way.
std::optional<Hazard> releaseLocal(const VarDecl &Local, UnitAnalysis &Unit,
                                   Hazards &Known, Insertions &Into);

} // namespace clang::tidy::d3d12

#endif
