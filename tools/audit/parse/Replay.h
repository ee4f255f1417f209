// What a parse still has to read of the headers that are precompiled.

#ifndef D3D12_TIDY_TOOLS_AUDIT_PARSE_REPLAY_H
#define D3D12_TIDY_TOOLS_AUDIT_PARSE_REPLAY_H

#include "tools/audit/parse/Scan.h"

namespace clang::tidy::d3d12::audit {

/// The directives to read in place of each header's text.
using Replay =
    llvm::DenseMap<const Snapshot::Entry *,
                   std::vector<dependency_directives_scan::Directive>>;

/// The directives of \p Shared, less the macros that neither a condition nor
/// the rest of \p Read nor \p Command can lead to, which are most of Windows'.
/// Pasted names are guessed, so the result of a parse has to be checked.
Replay replayOf(const FileSet &Shared, const FileSet &Read,
                const Arguments &Command);

} // namespace clang::tidy::d3d12::audit

#endif
