#ifndef D3D12_TIDY_REWRITE_DECLARATIONS_H
#define D3D12_TIDY_REWRITE_DECLARATIONS_H

#include "checks/rewrite/Plan.h"
#include "checks/rewrite/TargetPointer.h"

namespace clang::tidy::d3d12 {

/// Changes the type of \p Converted, which are declared together.
void planDeclarations(ArrayRef<const ValueDecl *> Converted, UnitAnalysis &Unit,
                      const TargetPointer &Target, Plan &Into);

} // namespace clang::tidy::d3d12

#endif
