#ifndef D3D12_TIDY_REPORT_LEAKFINDINGS_H
#define D3D12_TIDY_REPORT_LEAKFINDINGS_H

#include "checks/inference/FunctionAnalysis.h"
#include "checks/report/Finding.h"
#include "checks/source/UnitIndex.h"

namespace clang::tidy::d3d12 {

/// Words the references and handles that one function loses.
void findLeaks(const FunctionAnalysis &Function, const UnitIndex &Unit,
               SourceText &Source, std::vector<Finding> &Findings);

} // namespace clang::tidy::d3d12

#endif
