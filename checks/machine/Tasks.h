// Runs are independent of each other, and so can go on several cores.

#ifndef D3D12_TIDY_MACHINE_TASKS_H
#define D3D12_TIDY_MACHINE_TASKS_H

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <vector>

namespace clang::tidy::d3d12::vm {

/// Calls a task with each number below a count, in any order or all at once.
using ForEach =
    llvm::function_ref<void(size_t, llvm::function_ref<void(size_t)>)>;

/// What \p Task finds for each of \p Items, in their order.
template <typename Found, typename Range, typename Body>
std::vector<Found> gather(ForEach Run, const Range &Items, Body Task) {
  std::vector<std::vector<Found>> Parts(Items.size());
  Run(Items.size(), [&](size_t Index) { Task(Items[Index], Parts[Index]); });
  std::vector<Found> All;
  for (std::vector<Found> &Each : Parts)
    llvm::move(Each, std::back_inserter(All));
  return All;
}

} // namespace clang::tidy::d3d12::vm

#endif
