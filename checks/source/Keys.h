// Names for declarations that hold across files.

#ifndef D3D12_TIDY_SOURCE_KEYS_H
#define D3D12_TIDY_SOURCE_KEYS_H

#include "checks/source/SourceText.h"

namespace clang::tidy::d3d12 {

std::string keyOf(SourceLocation Loc, SourceText &Source);

/// Names a variable or field in the same way in every file and instantiation.
std::string storageKey(const ValueDecl &D, SourceText &Source);

/// Whether a file other than the main one can name \p D.
bool isShared(const ValueDecl &D);

} // namespace clang::tidy::d3d12

#endif
