// Running Clang on one source.

#ifndef D3D12_TIDY_TOOLS_AUDIT_PARSE_FRONTEND_H
#define D3D12_TIDY_TOOLS_AUDIT_PARSE_FRONTEND_H

#include "tools/audit/input/Source.h"
#include "tools/audit/parse/Snapshot.h"
#include "clang/Frontend/FrontendAction.h"

namespace clang::tidy::d3d12::audit {

/// Runs \p Action on \p S, with \p Edited in place of the real files. Whatever
/// the command says, no file is written, no warning is given and none of the
/// build's precompiled headers is read; \p Adjust has the last word.
/// Returns whether there was no error.
bool runFrontend(const Source &S, Snapshot &Files, FrontendAction &Action,
                 DiagnosticConsumer &Diagnostics,
                 llvm::function_ref<void(CompilerInvocation &)> Adjust = {},
                 const Overlay *Edited = nullptr);

} // namespace clang::tidy::d3d12::audit

#endif
