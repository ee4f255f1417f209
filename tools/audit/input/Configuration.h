// The .clang-tidy options of each file.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_CONFIGURATION_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_CONFIGURATION_H

#include "clang-tidy/ClangTidyOptions.h"
#include "tools/audit/Support.h"

namespace clang::tidy::d3d12::audit {

/// Finds options as clang-tidy does, with three differences: only the d3d12
/// checks run, all of them unless 'Checks' mentions one; findings in headers
/// are shown by default; and a malformed file is an error.
class Configuration : private FileOptionsProvider {
public:
  /// \p Override comes from the command line, and wins over every file.
  explicit Configuration(ClangTidyOptions Override);

  Expected<ClangTidyOptions> optionsFor(StringRef File);

private:
  std::string FirstError;
};

bool enablesAnyCheck(const ClangTidyOptions &Options);

} // namespace clang::tidy::d3d12::audit

#endif
