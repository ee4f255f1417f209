#ifndef D3D12_TIDY_TOOLS_COMMON_RESOURCEDIR_H
#define D3D12_TIDY_TOOLS_COMMON_RESOURCEDIR_H

#include <string>

namespace clang::tidy::d3d12 {

/// The folder with Clang's builtin headers. Clang looks for it beside the
/// running program, which is right only for programs installed with LLVM.
std::string resourceDir();

} // namespace clang::tidy::d3d12

#endif
