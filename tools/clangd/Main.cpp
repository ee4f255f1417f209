// clangd with the checks linked in, since clangd loads no plugins.

#include "tools/common/ResourceDir.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/raw_ostream.h"

// LLVM installs the library that defines this, but not its header.
namespace clang::clangd {
int clangdMain(int Count, char **Arguments);
} // namespace clang::clangd

int main(int Count, char **Given) {
  // clangd has no place for another version printer. The wording differs from
  // its own "clangd version", which editors search for.
  if (Count > 1 && llvm::StringRef(Given[1]).ltrim('-') == "version")
    llvm::outs() << "d3d12-clangd " D3D12_TIDY_VERSION "\n";
  // Before the user's own flags, so that those can name another.
  std::string Resources = "--resource-dir=" + clang::tidy::d3d12::resourceDir();
  llvm::SmallVector<char *> Arguments(Given, Given + Count + 1);
  Arguments.insert(Arguments.begin() + 1, Resources.data());
  return clang::clangd::clangdMain(Count + 1, Arguments.data());
}
