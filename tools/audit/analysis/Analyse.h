// The checks on one source.

#ifndef D3D12_TIDY_TOOLS_AUDIT_ANALYSIS_ANALYSE_H
#define D3D12_TIDY_TOOLS_AUDIT_ANALYSIS_ANALYSE_H

#include "checks/project/Project.h"
#include "clang-tidy/ClangTidyOptions.h"
#include "tools/audit/analysis/Finding.h"
#include "tools/audit/parse/Errors.h"
#include "tools/audit/parse/Precompiled.h"

namespace clang::tidy::d3d12::audit {

/// A source with all that its analysis depends on.
struct Unit {
  Source Input;
  ClangTidyOptions Options;
  /// Whether to analyse it. The others only stand in the way of fixes.
  bool Selected = true;
  Scan Scanned;
  /// A unity file is parsed whole, and reported on only for the parts named.
  llvm::StringSet<> HiddenParts;
};

struct Outcome {
  /// Why the source could not be analysed. The rest is then empty.
  std::string Failure;
  std::vector<Finding> Findings;
  FileReport Report;
  /// The digest of what the analysis was told about other files.
  std::string Told;
  /// The first error, other than a missing header, in a source that was
  /// analysed all the same.
  std::string FirstError;
};

struct Analysis {
  Outcome Result;
  bool UsedSharedHeaders = false;
  bool Crashed = false;
};

/// Runs the checks on \p U. The precompiled header \p Shared, if any, is
/// used where it makes no difference to the result.
Analysis analyse(const Unit &U, const ProjectKnowledge &Knowledge,
                 const Precompiled *Shared, ConfirmedErrors &Confirmed,
                 Snapshot &Files);

} // namespace clang::tidy::d3d12::audit

#endif
