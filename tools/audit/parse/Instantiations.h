// The standard library's function bodies, which no check reads.

#ifndef D3D12_TIDY_TOOLS_AUDIT_PARSE_INSTANTIATIONS_H
#define D3D12_TIDY_TOOLS_AUDIT_PARSE_INSTANTIATIONS_H

#include "clang/AST/ASTConsumer.h"
#include <memory>

namespace clang::tidy::d3d12::audit {

/// Keeps Clang from instantiating them, except where that may instantiate a
/// template of the user's in turn.
std::unique_ptr<ASTConsumer> skipLibraryInstantiations();

} // namespace clang::tidy::d3d12::audit

#endif
