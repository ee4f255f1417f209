// The leaks that only a run of the code shows, as the planning of fixes needs
// to know them.

#ifndef D3D12_TIDY_REWRITE_LOSSES_H
#define D3D12_TIDY_REWRITE_LOSSES_H

#include "checks/lifecycle/Storage.h"

namespace clang::tidy::d3d12 {

/// Enters in \p Table where fields and globals lose their references, and makes
/// each the subject of its finding. The other leaks of a run get a refusal.
/// Removes the findings that only repeat another.
void noteLosses(std::vector<Finding> &Findings, StorageTable &Table);

} // namespace clang::tidy::d3d12

#endif
