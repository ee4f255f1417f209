// The globals that are still empty when a run begins, since nothing outside the
// run can fill them.

#ifndef D3D12_TIDY_OWNERS_EMPTYGLOBALS_H
#define D3D12_TIDY_OWNERS_EMPTYGLOBALS_H

#include "checks/machine/Sight.h"

namespace clang::tidy::d3d12::vm {

/// Each by one of the instructions that name it.
using Globals = llvm::SmallVector<const Instruction *>;

class EmptyGlobals {
public:
  EmptyGlobals(const Linked &Code, const Sight &Seen);

  /// At the first call of \p Root, if nothing in sight calls it.
  Globals of(const Routine &Root) const { return ByRoot.lookup(&Root); }
  /// Before the first call of any function of \p Group.
  Globals of(const RoutineSet &Group) const;

private:
  struct Variable {
    const Instruction *Empty = nullptr;
    llvm::SmallVector<const Routine *> Writers;
  };

  std::vector<Variable> Variables;
  llvm::DenseMap<const Routine *, Globals> ByRoot;
};

} // namespace clang::tidy::d3d12::vm

#endif
