// Which sources can matter to the checks.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_SELECTION_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_SELECTION_H

#include "tools/audit/input/IncludeGraph.h"

namespace clang::tidy::d3d12::audit {

/// A source of a repository, with what it reads.
struct Candidate {
  Source Input;
  /// Empty if the source has a defect, or was left out at once.
  IncludeGraph::Reach Reads;
  /// Whether a Visual Studio project gave the command.
  bool IsListed = false;
  /// Whether its name or its project is that of another platform.
  bool IsForOtherPlatform = false;
  /// Whether the user asked for this very file.
  bool IsNamed = false;
};

/// Sets Source::TextOnly for those that cannot matter.
void leaveOutIrrelevant(MutableArrayRef<Candidate> Candidates,
                        const Repository &Repo);

} // namespace clang::tidy::d3d12::audit

#endif
