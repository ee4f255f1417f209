// The sources that a request is about.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_PROJECT_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_PROJECT_H

#include "tools/audit/analysis/Analyse.h"
#include "tools/audit/input/Configuration.h"

namespace clang::tidy::d3d12::audit {

struct Project {
  std::unique_ptr<Snapshot> Files;
  std::unique_ptr<Configuration> Config;
  /// With their final commands and options, but not yet scanned.
  std::vector<Unit> Units;
  /// Where relative paths in the output start.
  std::string Root;
  /// Where an interrupted --fix leaves its journal.
  std::string JournalFolder;
  /// Whether any source is parsed as with --windows-headers.
  bool UsesWindowsHeaders = false;
  /// What was chosen for the user, and what was passed over.
  std::vector<std::string> Notes;
};

Expected<Project> loadProject(const Request &R);

} // namespace clang::tidy::d3d12::audit

#endif
