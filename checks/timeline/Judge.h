// The findings on the GPU's timeline, for one file or for a project.

#ifndef D3D12_TIDY_TIMELINE_JUDGE_H
#define D3D12_TIDY_TIMELINE_JUDGE_H

#include "checks/report/Finding.h"
#include "checks/timeline/Sight.h"

namespace clang::tidy::d3d12::gpu {

inline constexpr Check Checks[] = {Check::ReleaseInFlight,
                                   Check::AllocatorReuse, Check::BackBufferHeld,
                                   Check::DanglingView};

/// Leaves out what the programs say is disabled or silenced.
std::vector<Finding> judge(ArrayRef<const Program *> Units, const Sight &Seen);

} // namespace clang::tidy::d3d12::gpu

#endif
