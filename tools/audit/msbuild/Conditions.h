// The language of the attribute 'Condition'.

#ifndef D3D12_TIDY_TOOLS_AUDIT_MSBUILD_CONDITIONS_H
#define D3D12_TIDY_TOOLS_AUDIT_MSBUILD_CONDITIONS_H

#include "tools/audit/msbuild/Expander.h"

namespace clang::tidy::d3d12::audit::msbuild {

/// Whether the condition of \p E, if it has one, is true. Makes \p E the
/// current element. A malformed condition is an error. One that only lacks a
/// value, which Visual Studio might have supplied, is noted and false.
bool holds(Element E, Expander &Values, const Scope &In = {});

} // namespace clang::tidy::d3d12::audit::msbuild

#endif
