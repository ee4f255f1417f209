// What may come after a fact, with no regard to conditions.
#ifndef D3D12_TIDY_FACTS_PATHS_H
#define D3D12_TIDY_FACTS_PATHS_H

#include "checks/facts/Facts.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace clang::tidy::d3d12 {

/// Visits the facts after \p From along every path, as far as \p GoesOn says.
void walkAfter(const FactGraph &Graph, FactId From,
               llvm::function_ref<bool(FactId)> GoesOn);

/// Whether a path from \p From comes to a fact that is \p Wanted, with none
/// that \p Ends it on the way.
bool comesTo(const FactGraph &Graph, FactId From,
             llvm::function_ref<bool(const Fact &)> Wanted,
             llvm::function_ref<bool(const Fact &)> Ends);

} // namespace clang::tidy::d3d12

#endif
