// Solutions, in the formats .sln and .slnx.

#ifndef D3D12_TIDY_TOOLS_AUDIT_MSBUILD_SOLUTION_H
#define D3D12_TIDY_TOOLS_AUDIT_MSBUILD_SOLUTION_H

#include "tools/audit/msbuild/Context.h"

namespace clang::tidy::d3d12::audit::msbuild {

struct SolutionProject {
  /// A later rule overrides an earlier one.
  struct Rule {
    enum class Kind { Name, Platform, Build };
    Kind Sets;
    /// The solution's configurations that it is for. Either half may be "*".
    std::string For;
    std::string Value;
  };

  std::string Path;
  std::vector<Rule> Rules;

  /// The project's configuration in one of the solution's, or nothing if the
  /// project is not built in it.
  std::optional<std::string> configurationIn(StringRef Configuration) const;
};

struct Solution {
  std::vector<std::string> Configurations;
  std::vector<SolutionProject> Projects;
};

bool isSolution(StringRef Path);
Solution readSolution(StringRef Path, Context &C);

/// The nearest solution beside or above the project at \p Path that lists it.
std::optional<std::string> solutionOf(StringRef Path, Snapshot &Files);

} // namespace clang::tidy::d3d12::audit::msbuild

#endif
