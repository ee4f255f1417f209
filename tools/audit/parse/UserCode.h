// What the preprocessor made of the user's code.

#ifndef D3D12_TIDY_TOOLS_AUDIT_PARSE_USERCODE_H
#define D3D12_TIDY_TOOLS_AUDIT_PARSE_USERCODE_H

#include "tools/audit/Support.h"

namespace clang {
class CompilerInstance;
} // namespace clang

namespace clang::tidy::d3d12::audit {

/// Adds to \p Digest all that \p Compiler makes of the code outside system
/// headers: its tokens after macro expansion, and the blocks that are skipped.
/// Two runs with one digest have shown the same code to the checks.
void digestUserCode(CompilerInstance &Compiler, Hasher &Digest);

} // namespace clang::tidy::d3d12::audit

#endif
