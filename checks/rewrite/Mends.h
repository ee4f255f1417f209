#ifndef D3D12_TIDY_REWRITE_MENDS_H
#define D3D12_TIDY_REWRITE_MENDS_H

#include "checks/rewrite/Edit.h"
#include "checks/unit/UnitAnalysis.h"

namespace clang::tidy::d3d12 {

/// The cure for a misused smart pointer, if it can be written.
Edits planMend(const Mend &Cure, UnitAnalysis &Unit);

} // namespace clang::tidy::d3d12

#endif
