// The standard and the macros that sources seem to be written for.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_INFERREDFLAGS_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_INFERREDFLAGS_H

#include "tools/audit/input/Selection.h"

namespace clang::tidy::d3d12::audit {

/// Completes the commands of the analysed \p Candidates that no project lists.
/// Returns the project's own macros that it defined.
std::vector<std::string> inferFlags(MutableArrayRef<Candidate> Candidates,
                                    const Repository &Repo, IncludeGraph &Graph,
                                    Snapshot &Files);

} // namespace clang::tidy::d3d12::audit

#endif
