#ifndef D3D12_TIDY_TOOLS_COMMON_RESOURCEDIR_H
#define D3D12_TIDY_TOOLS_COMMON_RESOURCEDIR_H

#include <string>

namespace clang::tidy::d3d12 {

/// The folder with Clang's builtin headers: the copy that was installed with
/// this program, or else that of the LLVM it was built against. Clang's own
/// guess is right only for programs installed with LLVM.
std::string resourceDir();

} // namespace clang::tidy::d3d12

#endif
