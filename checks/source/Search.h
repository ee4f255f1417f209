#ifndef D3D12_TIDY_SOURCE_SEARCH_H
#define D3D12_TIDY_SOURCE_SEARCH_H

#include "clang/AST/Stmt.h"
#include "llvm/ADT/STLExtras.h"

namespace clang::tidy::d3d12 {

/// Whether \p Holds is true of \p Root or of anything in it, however deep.
inline bool anyWithin(const Stmt *Root,
                      llvm::function_ref<bool(const Stmt &)> Holds) {
  for (SmallVector<const Stmt *> Pending{Root}; !Pending.empty();)
    if (const Stmt *S = Pending.pop_back_val()) {
      if (Holds(*S))
        return true;
      llvm::append_range(Pending, S->children());
    }
  return false;
}

} // namespace clang::tidy::d3d12

#endif
