#ifndef D3D12_TIDY_REPORT_LEAKHARM_H
#define D3D12_TIDY_REPORT_LEAKHARM_H

#include "checks/report/Story.h"
#include "checks/source/UnitIndex.h"

namespace clang::tidy::d3d12 {

/// How often the loss \p E happens. \p Jump, if any, is on its path and skips
/// one of \p Releases, which are the places that let such an object go.
Harm harmOfLeak(const FunctionAnalysis &Function, const UnitIndex &Unit,
                SourceText &Source, const Event &E, FactId Jump,
                ArrayRef<FactId> Releases);

} // namespace clang::tidy::d3d12

#endif
