// From a project's items to commands for cl.exe.

#ifndef D3D12_TIDY_TOOLS_AUDIT_MSBUILD_COMMANDS_H
#define D3D12_TIDY_TOOLS_AUDIT_MSBUILD_COMMANDS_H

#include "tools/audit/msbuild/Context.h"
#include "tools/audit/msbuild/EvaluatedProject.h"
#include "tools/audit/msbuild/VisualStudio.h"

namespace clang::tidy::d3d12::audit::msbuild {

/// The include folders that \p Project gives to the projects that refer to it.
std::vector<std::string> publicFolders(const EvaluatedProject &Project,
                                       Context &C);

/// \p Inherited are the public folders of the projects that it refers to.
void addCommands(const EvaluatedProject &Project,
                 ArrayRef<std::string> Inherited, Context &C,
                 VisualStudioBuild &Build);

} // namespace clang::tidy::d3d12::audit::msbuild

#endif
