// The faults in counts that show only when several functions run one after
// another, for one file or for a project.

#ifndef D3D12_TIDY_OWNERS_JUDGE_H
#define D3D12_TIDY_OWNERS_JUDGE_H

#include "checks/machine/Sight.h"
#include "checks/machine/Skips.h"
#include "checks/machine/Tasks.h"
#include "checks/report/Finding.h"

namespace clang::tidy::d3d12::vm {

inline constexpr Check CountChecks[] = {
    Check::EarlyReturnLeak, Check::MissingRelease, Check::OverRelease,
    Check::ComPtrMisuse, Check::HandleLeak};

/// Leaves out what the programs say is disabled, silenced or reported already.
std::vector<Finding> judgeCounts(const Linked &Code, Skips &Branches,
                                 const Sight &Seen, ForEach Run);

} // namespace clang::tidy::d3d12::vm

#endif
