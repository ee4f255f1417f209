// Where a new #include goes.

#ifndef D3D12_TIDY_REWRITE_INCLUDES_H
#define D3D12_TIDY_REWRITE_INCLUDES_H

#include "checks/rewrite/Edit.h"

namespace clang::tidy::d3d12 {

/// The edit that includes \p Header for \p Uses, which are in \p File and in
/// order. Nothing if it is there already.
std::optional<Edit> includeFor(StringRef Header, ArrayRef<Position> Uses,
                               const FileText &File);

} // namespace clang::tidy::d3d12

#endif
