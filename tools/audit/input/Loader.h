// From a request to commands that work on this host.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_LOADER_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_LOADER_H

#include "tools/audit/input/Build.h"
#include "tools/audit/input/Configuration.h"

namespace clang::tidy::d3d12::audit {

struct LoadedBuild {
  std::unique_ptr<Snapshot> Files;
  std::vector<Source> Sources;
  std::vector<std::string> Notes;
  /// The database, solution, project or folder that the sources come from.
  std::string Origin;
  bool UsesWindowsHeaders = false;
};

Expected<LoadedBuild> loadBuild(const Request &R, Configuration &Config);

} // namespace clang::tidy::d3d12::audit

#endif
