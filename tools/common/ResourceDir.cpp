#include "tools/common/ResourceDir.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::d3d12 {

std::optional<std::string> bundledFolder(llvm::StringRef Name) {
  namespace sys = llvm::sys;
  static char InThisProgram;
  llvm::SmallString<256> Own(sys::fs::getMainExecutable("", &InThisProgram));
  sys::path::remove_filename(Own);
  sys::path::append(Own, D3D12_TIDY_OWN_DATA, Name);
  sys::path::remove_dots(Own, /*remove_dot_dot=*/true);
  if (!sys::fs::is_directory(Own))
    return std::nullopt;
  return std::string(Own);
}

std::string resourceDir() {
  return bundledFolder("clang").value_or(D3D12_TIDY_LLVM_RESOURCES);
}

} // namespace clang::tidy::d3d12
