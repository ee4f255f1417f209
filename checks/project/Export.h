// The checks' side of a whole-project run.

#ifndef D3D12_TIDY_PROJECT_EXPORT_H
#define D3D12_TIDY_PROJECT_EXPORT_H

#include "checks/project/Project.h"
#include "checks/rewrite/Plan.h"
#include "checks/unit/UnitAnalysis.h"

namespace clang::tidy::d3d12 {

/// Answers from the project's knowledge, and notes in its report what was
/// asked.
std::unique_ptr<Importer> importerFor(ProjectScope &Project);

void exportUnit(UnitAnalysis &Unit, Carried Mended, FileReport &Report,
                llvm::function_ref<bool(Check, const Position &)> IsShown);

} // namespace clang::tidy::d3d12

#endif
