// The order in which sources are analysed.

#ifndef D3D12_TIDY_TOOLS_AUDIT_ANALYSIS_WAVES_H
#define D3D12_TIDY_TOOLS_AUDIT_ANALYSIS_WAVES_H

#include "tools/audit/analysis/Analyse.h"

namespace clang::tidy::d3d12::audit {

/// Divides \p Indices, of \p Units, into waves that are each told of those
/// before. A source that is told of its callees at once need not be parsed
/// twice, so those come first as far as the text shows them.
std::vector<std::vector<size_t>> formWaves(ArrayRef<Unit> Units,
                                           ArrayRef<size_t> Indices);

} // namespace clang::tidy::d3d12::audit

#endif
