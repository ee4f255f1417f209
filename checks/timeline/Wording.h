// Faults on the GPU's timeline in the user's words.

#ifndef D3D12_TIDY_TIMELINE_WORDING_H
#define D3D12_TIDY_TIMELINE_WORDING_H

#include "checks/report/Finding.h"
#include "checks/timeline/Owners.h"

namespace clang::tidy::d3d12::vm {

/// Faults of one kind at one place become one finding, which has the notes of
/// the first.
std::vector<Finding> word(ArrayRef<OwnerFault> Faults, const Linked &Code);

} // namespace clang::tidy::d3d12::vm

#endif
