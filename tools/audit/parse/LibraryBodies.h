// The function bodies of the standard library and of Clang's intrinsics, which
// no check reads.

#ifndef D3D12_TIDY_TOOLS_AUDIT_PARSE_LIBRARYBODIES_H
#define D3D12_TIDY_TOOLS_AUDIT_PARSE_LIBRARYBODIES_H

#include "clang/AST/ASTConsumer.h"
#include <memory>

namespace clang {
class CompilerInstance;
} // namespace clang

namespace clang::tidy::d3d12::audit {

/// Keeps Clang from parsing or instantiating them, except where that may
/// instantiate a template of the user's in turn.
std::unique_ptr<ASTConsumer> skipLibraryBodies(CompilerInstance &Compiler);

/// Takes `constexpr` off the members of each std::vector, since Clang
/// instantiates such a function where it is first named. A constant expression
/// that uses a vector becomes an error, so this is for a parse that is repeated
/// if it has one.
std::unique_ptr<ASTConsumer> deferVectorBodies();

} // namespace clang::tidy::d3d12::audit

#endif
