// MSVC's dialect, as far as no flag of Clang gives it.

#ifndef D3D12_TIDY_TOOLS_AUDIT_PARSE_DIALECT_H
#define D3D12_TIDY_TOOLS_AUDIT_PARSE_DIALECT_H

#include "llvm/ADT/FunctionExtras.h"

namespace clang {
class CompilerInstance;
class Preprocessor;
class Token;
} // namespace clang

namespace clang::tidy::d3d12::audit {

/// Makes \p Compiler, which has no preprocessor yet, take copies of SDK headers
/// for system headers and accept MSVC's tokens, and lets it pose as MSVC if the
/// command asks for that.
void adaptToDialect(CompilerInstance &Compiler);

/// Use this in place of Preprocessor::setTokenWatcher(): there is only one
/// watcher, and the dialect needs it too.
void watchTokens(Preprocessor &PP,
                 llvm::unique_function<void(const Token &)> Watcher);

} // namespace clang::tidy::d3d12::audit

#endif
