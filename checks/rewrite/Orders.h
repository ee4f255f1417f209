// The order in which each function calls others and reads fields and globals.
// It shows whether one of those may still be read after a teardown.

#ifndef D3D12_TIDY_REWRITE_ORDERS_H
#define D3D12_TIDY_REWRITE_ORDERS_H

#include "checks/source/SourceText.h"
#include "checks/source/UnitIndex.h"
#include <set>

namespace clang::tidy::d3d12 {

struct Orders {
  struct Step {
    /// The resultKey() of a callee, or the storageKey() of what is read.
    std::string Name;
    /// The end of the steps that may follow, and those of a loop around it.
    unsigned End = 0, LoopBegin = 0, LoopEnd = 0;
  };
  using Body = std::vector<Step>;

  /// By resultKey(), which overloads share, and then by place.
  std::map<std::string, std::map<Position, Body>> Bodies;

  void merge(const Orders &Other);
  /// Whether \p Teardown, or anything after a call of it, may read \p Key
  /// before one of \p Fillers has run.
  bool mayReadAround(const std::string &Teardown, const std::string &Key,
                     const std::set<std::string> &Fillers) const;
};

/// Leaves out the functions that lead to no member and to no other file.
Orders noteOrders(const UnitIndex &Index, SourceText &Source,
                  llvm::function_ref<bool(const Decl *)> IsMember);

} // namespace clang::tidy::d3d12

#endif
