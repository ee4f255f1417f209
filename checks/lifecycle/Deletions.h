// Objects that are deleted through a base with no virtual destructor.

#ifndef D3D12_TIDY_LIFECYCLE_DELETIONS_H
#define D3D12_TIDY_LIFECYCLE_DELETIONS_H

#include "checks/report/Finding.h"
#include "checks/source/UnitIndex.h"

namespace clang::tidy::d3d12 {

/// Reports the fields that only the skipped destructor would have released.
void findSkippedDestructors(const UnitIndex &Index, SourceText &Source,
                            std::vector<Finding> &Findings);

} // namespace clang::tidy::d3d12

#endif
