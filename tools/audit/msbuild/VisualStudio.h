// The compile commands of a Visual Studio solution or project.

#ifndef D3D12_TIDY_TOOLS_AUDIT_MSBUILD_VISUALSTUDIO_H
#define D3D12_TIDY_TOOLS_AUDIT_MSBUILD_VISUALSTUDIO_H

#include "tools/audit/parse/Snapshot.h"
#include "clang/Tooling/CompilationDatabase.h"
#include <map>
#include <string>
#include <vector>

namespace clang::tidy::d3d12::audit {

struct VisualStudioBuild {
  /// Each starts with "cl.exe" and ends with the source. Paths are absolute,
  /// with forward slashes.
  std::vector<tooling::CompileCommand> Commands;
  /// Stand-ins, by absolute path, for the headers that FxCompile would write
  /// and that are not on disk.
  std::map<std::string, std::string> Generated;
  /// Each construct that was skipped, and each project that is missing or not
  /// C++.
  std::vector<std::string> Notes;
  /// The one chosen, as in "Debug|x64".
  std::string Configuration;
};

/// \p Path is a .sln, .slnx or .vcxproj. \p Configuration is "", "Release" or
/// "Release|x64". Runs no task or command.
Expected<VisualStudioBuild>
readVisualStudio(StringRef Path, StringRef Configuration, Snapshot &Files);

} // namespace clang::tidy::d3d12::audit

#endif
