// Miscounts in the user's words.

#ifndef D3D12_TIDY_OWNERS_WORDING_H
#define D3D12_TIDY_OWNERS_WORDING_H

#include "checks/machine/Miscount.h"
#include "checks/report/Finding.h"

namespace clang::tidy::d3d12::vm {

struct Told {
  const Miscount &What;
  /// The outermost calls of its stories are those of a driver.
  bool IsDriven;
};

/// Each fault of one pointer is told once, by its shortest story.
std::vector<Finding> word(ArrayRef<Told> Faults, const Linked &Code);

} // namespace clang::tidy::d3d12::vm

#endif
