// Chooses among configurations such as "Debug|x64".

#ifndef D3D12_TIDY_TOOLS_AUDIT_MSBUILD_CONFIGURATIONS_H
#define D3D12_TIDY_TOOLS_AUDIT_MSBUILD_CONFIGURATIONS_H

#include "tools/audit/msbuild/Text.h"
#include "llvm/ADT/ArrayRef.h"

namespace clang::tidy::d3d12::audit::msbuild {

struct Choice {
  std::string Name;
  /// The platform that its projects are built for. A solution's own name for
  /// that can be anything. Empty if it builds no C++.
  std::string Target;
};

/// The one of \p Choices that \p Wanted names, with or without a platform.
/// What it leaves open is filled with a debug configuration and a 64-bit
/// platform if there are such.
std::optional<std::string> chooseConfiguration(ArrayRef<Choice> Choices,
                                               StringRef Wanted);

/// The one of \p Choices, which are not empty, that is most like \p Wanted.
std::string closestConfiguration(ArrayRef<Choice> Choices, StringRef Wanted);

} // namespace clang::tidy::d3d12::audit::msbuild

#endif
