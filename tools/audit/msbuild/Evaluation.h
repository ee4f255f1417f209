// Evaluates a project file in MSBuild's order of passes.

#ifndef D3D12_TIDY_TOOLS_AUDIT_MSBUILD_EVALUATION_H
#define D3D12_TIDY_TOOLS_AUDIT_MSBUILD_EVALUATION_H

#include "tools/audit/msbuild/Context.h"
#include "tools/audit/msbuild/EvaluatedProject.h"

namespace clang::tidy::d3d12::audit::msbuild {

/// The project cannot change the properties in \p Global. Only the types of
/// item that bear on compile commands are evaluated.
EvaluatedProject evaluate(StringRef Path, const Table &Global, Context &C);

} // namespace clang::tidy::d3d12::audit::msbuild

#endif
