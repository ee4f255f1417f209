// A smart pointer's `&p` releases before the call, and a raw output loses its
// object during it. Nothing can tell the two apart if the call goes straight to
// the API, which overwrites its output without a look.

#ifndef D3D12_TIDY_REWRITE_OUTPUTS_H
#define D3D12_TIDY_REWRITE_OUTPUTS_H

#include "checks/source/SourceText.h"
#include "checks/source/UnitIndex.h"

namespace clang::tidy::d3d12 {

/// Whether the callee of \p Call hands \p Argument, the address of \p Subject,
/// to the API on every path, with nothing before but work on plain values.
bool forwardsOutput(const Stmt *Call, const Expr &Argument,
                    const ValueDecl &Subject, const UnitIndex &Index,
                    SourceText &Source);

} // namespace clang::tidy::d3d12

#endif
