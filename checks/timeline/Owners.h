// Drivers for an owner whose callers cannot be followed, as when a window's
// messages or a framework call it: construct, initialize, draw frames, and then
// resize, tear down or destroy.

#ifndef D3D12_TIDY_TIMELINE_OWNERS_H
#define D3D12_TIDY_TIMELINE_OWNERS_H

#include "checks/machine/Fault.h"
#include "checks/machine/Sight.h"
#include "checks/machine/Skips.h"
#include "checks/machine/Tasks.h"

namespace clang::tidy::d3d12::vm {

/// The instructions of one run, of a driver's setup, or of all its other calls.
constexpr long TimelineBudget = 400000;

struct OwnerFault {
  Fault What;
  /// The two calls that it takes, if it takes two. The second is null for the
  /// destruction.
  const Routine *Earlier = nullptr, *Later = nullptr;
  const Kind *Of = nullptr;
};

/// Only faults that no other call of the owner's, or of its callers', can
/// avert.
std::vector<OwnerFault> driveOwners(const Linked &Code, Skips &Branches,
                                    const Sight &Seen, ForEach Run);

} // namespace clang::tidy::d3d12::vm

#endif
