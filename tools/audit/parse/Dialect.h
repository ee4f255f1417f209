// MSVC's dialect, as far as no flag of Clang gives it.

#ifndef D3D12_TIDY_TOOLS_AUDIT_PARSE_DIALECT_H
#define D3D12_TIDY_TOOLS_AUDIT_PARSE_DIALECT_H

#include "llvm/ADT/FunctionExtras.h"
#include <functional>

namespace clang {
class CompilerInstance;
class Preprocessor;
class Token;
} // namespace clang

namespace clang::tidy::d3d12::audit {

/// With this before its name on the command line, a macro is 1 wherever the
/// code defines it, whatever value that gives it.
constexpr StringRef PinPrefix = "D3D12_TIDY_PINNED_";

/// Has \p Prepare called once \p Compiler has its preprocessor.
void onPreprocessor(CompilerInstance &Compiler,
                    std::function<void(Preprocessor &)> Prepare);

/// Makes \p Compiler, which has no preprocessor yet, take copies of SDK headers
/// for system headers, keep pinned macros and accept MSVC's tokens, and lets it
/// pose as MSVC if the command asks for that.
void adaptToDialect(CompilerInstance &Compiler);

/// Use this in place of Preprocessor::setTokenWatcher(): there is only one
/// watcher, and the dialect needs it too.
void watchTokens(CompilerInstance &Compiler,
                 llvm::unique_function<void(const Token &)> Watcher);

} // namespace clang::tidy::d3d12::audit

#endif
