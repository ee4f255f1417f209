#include "tools/common/ResourceDir.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::d3d12 {

std::string resourceDir() {
  namespace sys = llvm::sys;
  static char InThisProgram;
  llvm::SmallString<256> Own(sys::fs::getMainExecutable("", &InThisProgram));
  sys::path::remove_filename(Own);
  sys::path::append(Own, D3D12_TIDY_OWN_RESOURCES);
  sys::path::remove_dots(Own, /*remove_dot_dot=*/true);
  return sys::fs::is_directory(Own) ? std::string(Own)
                                    : D3D12_TIDY_LLVM_RESOURCES;
}

} // namespace clang::tidy::d3d12
