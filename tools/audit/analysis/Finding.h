// A diagnostic that has outlived its parse.

#ifndef D3D12_TIDY_TOOLS_AUDIT_ANALYSIS_FINDING_H
#define D3D12_TIDY_TOOLS_AUDIT_ANALYSIS_FINDING_H

#include "checks/report/Harm.h"
#include "tools/audit/parse/Snapshot.h"
#include "clang/Tooling/Core/Diagnostic.h"

namespace clang::tidy::d3d12::audit {

struct Message {
  /// Canonical, or empty for a message about no place.
  std::string File;
  unsigned Offset = 0;
  std::string Text;

  bool isAt(const Message &Other) const {
    return Offset == Other.Offset && File == Other.File;
  }
  auto key() const { return std::tie(File, Offset, Text); }
  bool operator<(const Message &Other) const { return key() < Other.key(); }
};

/// Edits that are applied together or not at all, sorted.
using Fix = std::vector<tooling::Replacement>;

struct Finding {
  Message Main;
  std::string Check;
  /// A remark says what was not analysed, and does not fail a run.
  bool IsRemark = false;
  /// The function that it is in, if any.
  std::string Function;
  std::vector<Message> Notes;
  Fix Edits;
  /// See addFingerprints().
  std::string Fingerprint;
  /// See Appraisal.
  Harm Does = Harm::None;
  std::string Topic;

  auto key() const {
    return std::tie(Main.File, Main.Offset, Check, Main.Text);
  }
};

/// Relative paths in \p Diagnostic start at \p Directory.
Finding toFinding(const tooling::Diagnostic &Diagnostic, StringRef Directory,
                  Snapshot &Files);

/// Sorts by place, and keeps one of the findings that several sources made in
/// a header. If they disagree on its fix, it gets none.
void sortAndMerge(std::vector<Finding> &Findings);

} // namespace clang::tidy::d3d12::audit

#endif
