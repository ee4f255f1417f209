// A translation unit as a program for the machine, and the findings of running
// such programs.

#ifndef D3D12_TIDY_UNIT_EXECUTION_H
#define D3D12_TIDY_UNIT_EXECUTION_H

#include "checks/machine/Sight.h"
#include "checks/machine/Tasks.h"
#include "checks/unit/UnitAnalysis.h"

namespace clang::tidy::d3d12 {

using CheckFilter = llvm::function_ref<bool(Check)>;

/// \p Reported are the findings that the unit has already.
vm::Program programOf(UnitAnalysis &Unit, ArrayRef<Finding> Reported,
                      CheckFilter IsEnabled);

/// For a project, whose findings no longer have the unit's text at hand.
void noteSilences(vm::Program &Program, const SourceManager &SM,
                  llvm::function_ref<bool(Check, SourceLocation)> IsShown);

/// Has \p Program leave out those of \p Findings that are about storage.
void noteReported(vm::Program &Program, ArrayRef<Finding> Findings);

std::vector<Finding> execute(const vm::Linked &Code, const vm::Sight &Seen,
                             vm::ForEach Run);

} // namespace clang::tidy::d3d12

#endif
