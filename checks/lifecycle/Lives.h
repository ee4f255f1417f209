// Which calls the driver of a class makes.

#ifndef D3D12_TIDY_LIFECYCLE_LIVES_H
#define D3D12_TIDY_LIFECYCLE_LIVES_H

#include "checks/inference/FunctionAnalysis.h"

namespace clang::tidy::d3d12 {

using AnalysisOf =
    llvm::function_ref<const FunctionAnalysis &(const FunctionDecl &)>;

/// None unless this file defines all of \p Class, and it may own something.
SmallVector<Life, 2> livesOf(const CXXRecordDecl &Class, AnalysisOf Analyse);

/// Whether only the methods of \p Field's class can get at it, and they release
/// it in no other object than their own.
bool isSealed(const FieldDecl &Field, AnalysisOf Analyse);

} // namespace clang::tidy::d3d12

#endif
