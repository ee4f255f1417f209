// A `goto` that passes a local's release by, to a label that other paths reach
// after that release. The new one belongs before the jump.

#ifndef D3D12_TIDY_REWRITE_GOTOS_H
#define D3D12_TIDY_REWRITE_GOTOS_H

#include "checks/rewrite/Holdings.h"

namespace clang::tidy::d3d12 {

/// The jumps by which \p Own is lost. At each it owns its object or is null,
/// and nothing after it can need the object. Empty if some loss is by no such
/// jump.
SmallVector<const Stmt *> losingGotos(const Holding &Own);

} // namespace clang::tidy::d3d12

#endif
