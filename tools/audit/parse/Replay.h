// System headers without their declarations, and without most of their macros.

#ifndef D3D12_TIDY_TOOLS_AUDIT_PARSE_REPLAY_H
#define D3D12_TIDY_TOOLS_AUDIT_PARSE_REPLAY_H

#include "tools/audit/parse/Scan.h"

namespace clang::tidy::d3d12::audit {

struct Replay {
  /// The directives to read in place of each header's text.
  llvm::DenseMap<const Snapshot::Entry *,
                 std::vector<dependency_directives_scan::Directive>>
      Headers;
  /// The macros that they lack.
  llvm::DenseSet<StringRef> Dropped;

  std::optional<Snapshot::Directives> of(const Snapshot::Entry *Header) const {
    const auto Found = Headers.find(Header);
    return Found == Headers.end() ? std::nullopt
                                  : std::optional(ArrayRef(Found->second));
  }
};

/// The directives of \p Shared, less the macros that neither an #include nor
/// the rest of \p Read nor \p Command nor \p Names can lead to, which are most
/// of Windows', and less the conditionals that this leaves empty. Pasted names
/// are guessed, so the result of a parse has to be checked.
Replay replayOf(const FileSet &Shared, const FileSet &Read,
                const Arguments &Command, ArrayRef<StringRef> Names = {});

} // namespace clang::tidy::d3d12::audit

#endif
