// Stand-ins for the headers that the shader compiler would write.

#ifndef D3D12_TIDY_TOOLS_AUDIT_MSBUILD_SHADERS_H
#define D3D12_TIDY_TOOLS_AUDIT_MSBUILD_SHADERS_H

#include "tools/audit/msbuild/Context.h"
#include "tools/audit/msbuild/EvaluatedProject.h"
#include <map>

namespace clang::tidy::d3d12::audit::msbuild {

/// Adds, by path, those that are not on disk: of FxCompile items, and of
/// CustomBuild items whose command calls fxc or dxc.
void addShaderHeaders(const EvaluatedProject &Project, Context &C,
                      std::map<std::string, std::string> &Headers);

} // namespace clang::tidy::d3d12::audit::msbuild

#endif
