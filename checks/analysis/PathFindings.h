#ifndef D3D12_TIDY_ANALYSIS_PATHFINDINGS_H
#define D3D12_TIDY_ANALYSIS_PATHFINDINGS_H

#include "checks/analysis/Finding.h"
#include "checks/analysis/FunctionAnalysis.h"
#include "checks/analysis/UnitIndex.h"

namespace clang::tidy::d3d12 {

/// Words the faults, other than leaks, that one function shows by itself.
void findPathFaults(const FunctionAnalysis &Function, const UnitIndex &Unit,
                    SourceText &Source, std::vector<Finding> &Findings);

} // namespace clang::tidy::d3d12

#endif
