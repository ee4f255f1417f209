// A translation unit's share of the GPU's timeline.

#ifndef D3D12_TIDY_UNIT_TIMELINE_H
#define D3D12_TIDY_UNIT_TIMELINE_H

#include "checks/program/Program.h"
#include "checks/unit/UnitAnalysis.h"

namespace clang::tidy::d3d12 {

/// The unit's program, for a project. It notes where each check is not shown.
gpu::Program
exportProgram(UnitAnalysis &Unit, llvm::function_ref<bool(Check)> IsEnabled,
              llvm::function_ref<bool(Check, SourceLocation)> IsShown);

/// What the unit shows by itself.
std::vector<Finding> judgeTimeline(UnitAnalysis &Unit);

} // namespace clang::tidy::d3d12

#endif
