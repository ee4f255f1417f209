#ifndef D3D12_TIDY_REPORT_LEAKHARM_H
#define D3D12_TIDY_REPORT_LEAKHARM_H

#include "checks/report/Story.h"
#include "checks/source/UnitIndex.h"

namespace clang::tidy::d3d12 {

/// The jump on the way to the loss \p E of a raw pointer that passes over one
/// of
/// \p Releases, which are in order. Or NoId.
FactId skippingJump(const FunctionAnalysis &Function, SourceText &Source,
                    const Event &E, ArrayRef<FactId> Releases);

/// Whether something has failed on the way to that loss.
bool followsFailure(const FunctionAnalysis &Function, const UnitIndex &Unit,
                    SourceText &Source, const Event &E,
                    ArrayRef<FactId> Releases);

/// How often the loss \p E happens. \p Jump, if any, is on its path and skips
/// one of \p Releases, which are the places that let such an object go.
Harm harmOfLeak(const FunctionAnalysis &Function, const UnitIndex &Unit,
                SourceText &Source, const Event &E, FactId Jump,
                ArrayRef<FactId> Releases);

} // namespace clang::tidy::d3d12

#endif
