// The SDK headers that a source seems to get by way of one that is missing.

#ifndef D3D12_TIDY_TOOLS_AUDIT_PARSE_IMPLIEDHEADERS_H
#define D3D12_TIDY_TOOLS_AUDIT_PARSE_IMPLIEDHEADERS_H

#include "tools/audit/parse/Scanner.h"

namespace clang::tidy::d3d12::audit {

/// Scans \p S. If it lacks a header and names what none of the others declares,
/// its command is first made to include the SDK's header for that.
Scan scanWithImpliedHeaders(Source &S, Scanner &Scans);

} // namespace clang::tidy::d3d12::audit

#endif
