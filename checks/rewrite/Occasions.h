// The conditions under which a function fills a field or a global.

#ifndef D3D12_TIDY_REWRITE_OCCASIONS_H
#define D3D12_TIDY_REWRITE_OCCASIONS_H

#include "checks/inference/FunctionAnalysis.h"
#include "checks/source/UnitIndex.h"

namespace clang::tidy::d3d12 {

/// Empty if each call of the function's name that succeeds comes to \p Fill.
/// Otherwise the same for the fills that happen together.
std::string occasionOf(const Event &Fill, const FunctionAnalysis &In,
                       const UnitIndex &Index, SourceText &Source);

} // namespace clang::tidy::d3d12

#endif
