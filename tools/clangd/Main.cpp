// clangd with the checks linked in, since clangd loads no plugins.

#include "tools/common/ResourceDir.h"
#include "llvm/Support/CommandLine.h"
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
  // Not as an argument: on Windows, clangd reads the command line anew. The
  // user's own flags come later, so those can name another.
  llvm::cl::Option *Resources =
      llvm::cl::getRegisteredOptions().lookup("resource-dir");
  assert(Resources && "clangd has this flag in every supported version");
  Resources->addOccurrence(0, Resources->ArgStr,
                           clang::tidy::d3d12::resourceDir());
  return clang::clangd::clangdMain(Count, Given);
}
