// Declarations that a source has only because others share their headers.

#ifndef D3D12_TIDY_TOOLS_AUDIT_PARSE_UNINCLUDED_H
#define D3D12_TIDY_TOOLS_AUDIT_PARSE_UNINCLUDED_H

#include "tools/audit/parse/Scan.h"

namespace clang {
class ASTContext;
} // namespace clang

namespace clang::tidy::d3d12::audit {

/// Whether the traversal scope of \p AST uses a precompiled declaration from
/// none of the headers that \p S has \p Included.
bool usesUnincluded(ASTContext &AST, const Source &S, const FileSet &Included,
                    Snapshot &Files);

} // namespace clang::tidy::d3d12::audit

#endif
