// The .clang-tidy options of each file.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_CONFIGURATION_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_CONFIGURATION_H

#include "checks/CheckNames.h"
#include "tools/audit/CommandLine.h"

namespace clang::tidy::d3d12::audit {

/// Finds options as clang-tidy does, with three differences: only the d3d12
/// checks run, all of them unless 'Checks' mentions one; findings in headers
/// are shown by default; and a malformed file is an error.
class Configuration : private FileOptionsProvider {
public:
  struct Settings {
    ClangTidyOptions Options;
    /// In place of Options.Checks.
    CheckSet Enabled;
  };

  /// The command line wins over every file.
  explicit Configuration(const Request &R);

  /// Those of the folder that holds \p File, which may be a header.
  Expected<const Settings &> of(StringRef File);

private:
  std::string FirstError;
  llvm::StringMap<Settings> ByFolder;
};

/// The 'Checks' that turn on just these.
std::string toGlobs(CheckSet Checks);

} // namespace clang::tidy::d3d12::audit

#endif
