// What Visual Studio's own project files do to a compile command.

#ifndef D3D12_TIDY_TOOLS_AUDIT_MSBUILD_TOOLSET_H
#define D3D12_TIDY_TOOLS_AUDIT_MSBUILD_TOOLSET_H

#include "tools/audit/msbuild/Text.h"

namespace clang::tidy::d3d12::audit::msbuild {

/// The properties that are there before the project at \p Path is read.
Table initialProperties(StringRef Path);

/// Whether the full path is in the folder that stands for Visual Studio's and
/// the Windows SDK's. Nothing is there: the audit finds those headers itself.
bool isInToolset(StringRef Path);

struct ToolsetFile {
  std::string Path;
  StringRef Text;
};

/// The model of Microsoft.Cpp.props or the like, by the file name in \p Path.
std::optional<ToolsetFile> toolsetFile(StringRef Path);

} // namespace clang::tidy::d3d12::audit::msbuild

#endif
