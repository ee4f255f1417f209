// What the scripts of a build say, as far as it shows without running them.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_BUILDSCRIPTS_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_BUILDSCRIPTS_H

#include "tools/audit/input/Repository.h"
#include "tools/audit/parse/Snapshot.h"

namespace clang::tidy::d3d12::audit {

/// The paths of the project's own.
std::vector<StringRef> buildScriptsOf(const Repository &Repo);

/// The headers that \p Script, which is in \p Folder, has CMake, premake or
/// xmake force, each as it would follow '#include'. With a \p Target, only
/// those that may be its own; without one, none if several have theirs.
std::vector<std::string> prefixHeadersIn(StringRef Script, StringRef Folder,
                                         StringRef Target, Snapshot &Files);

/// The macros that \p Scripts define as 'NAME=value'. Where a value takes a
/// build to compute, another of its type stands in.
std::map<StringRef, std::string> definitionsIn(ArrayRef<StringRef> Scripts,
                                               Snapshot &Files);

} // namespace clang::tidy::d3d12::audit

#endif
