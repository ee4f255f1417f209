#ifndef D3D12_TIDY_TOOLS_COMMON_RESOURCEDIR_H
#define D3D12_TIDY_TOOLS_COMMON_RESOURCEDIR_H

#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>

namespace clang::tidy::d3d12 {

/// The folder \p Name among the data that was installed with this program.
std::optional<std::string> bundledFolder(llvm::StringRef Name);

/// The folder with Clang's builtin headers: the copy that was installed with
/// this program, or else that of the LLVM it was built against. Clang's own
/// guess is right only for programs installed with LLVM.
std::string resourceDir();

} // namespace clang::tidy::d3d12

#endif
