// The fields and globals that code which was not read may release or use.

#ifndef D3D12_TIDY_LIFECYCLE_UNREAD_H
#define D3D12_TIDY_LIFECYCLE_UNREAD_H

#include "checks/gaps/UnitGaps.h"
#include "checks/source/UnitIndex.h"
#include <set>

namespace clang::tidy::d3d12 {

/// The names of the variables, fields and classes that the gaps of a unit can
/// get at. A class stands for its public fields.
std::set<std::string> namesWithinReach(UnitGaps &Gaps, const UnitIndex &Index);

} // namespace clang::tidy::d3d12

#endif
