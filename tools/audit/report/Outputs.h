// Whether the files that a run is to write may be written.

#ifndef D3D12_TIDY_TOOLS_AUDIT_REPORT_OUTPUTS_H
#define D3D12_TIDY_TOOLS_AUDIT_REPORT_OUTPUTS_H

#include "tools/audit/CommandLine.h"

namespace clang::tidy::d3d12::audit {

/// An error if an output would replace a file of another kind, as it does when
/// the flag's value is forgotten and the next word is taken for it.
Error checkOutputs(const Request &R);

} // namespace clang::tidy::d3d12::audit

#endif
