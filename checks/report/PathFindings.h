#ifndef D3D12_TIDY_REPORT_PATHFINDINGS_H
#define D3D12_TIDY_REPORT_PATHFINDINGS_H

#include "checks/inference/FunctionAnalysis.h"
#include "checks/report/Finding.h"
#include "checks/source/UnitIndex.h"

namespace clang::tidy::d3d12 {

/// The storage whose release need not be the end of its object.
using JointStorage = llvm::DenseSet<const ValueDecl *>;
void noteJointStorage(const FunctionAnalysis &Function, JointStorage &Joint);

/// Words the faults, other than leaks, that one function shows by itself.
void findPathFaults(const FunctionAnalysis &Function, const UnitIndex &Unit,
                    const JointStorage &Joint, SourceText &Source,
                    std::vector<Finding> &Findings);

} // namespace clang::tidy::d3d12

#endif
