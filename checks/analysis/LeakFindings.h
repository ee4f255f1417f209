#ifndef D3D12_TIDY_ANALYSIS_LEAKFINDINGS_H
#define D3D12_TIDY_ANALYSIS_LEAKFINDINGS_H

#include "checks/analysis/Finding.h"
#include "checks/analysis/FunctionAnalysis.h"
#include "checks/analysis/UnitIndex.h"

namespace clang::tidy::d3d12 {

/// Words the references and handles that one function loses.
void findLeaks(const FunctionAnalysis &Function, const UnitIndex &Unit,
               SourceText &Source, std::vector<Finding> &Findings);

} // namespace clang::tidy::d3d12

#endif
