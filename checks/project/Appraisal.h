// The harm of a finding, in the light of the rest of the program.

#ifndef D3D12_TIDY_PROJECT_APPRAISAL_H
#define D3D12_TIDY_PROJECT_APPRAISAL_H

#include "checks/lifecycle/Storage.h"
#include "checks/machine/Sight.h"
#include "checks/project/Project.h"

namespace clang::tidy::d3d12 {

/// Adds \p F to \p All. \p Table has its subject, if that is a field or a
/// global.
void appraise(const Finding &F, const StorageTable &Table, Appraisals &All);

/// Adds those of \p Reports to \p All, and tells apart the leaks that cannot
/// add up: those that happen once, and those that end the program.
void mergeAppraisals(ArrayRef<FileReport> Reports, const vm::Linked &Code,
                     const vm::Sight &Seen, Appraisals &All);

} // namespace clang::tidy::d3d12

#endif
