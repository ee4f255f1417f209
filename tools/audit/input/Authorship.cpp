// Which files are not the project's own.

#include "tools/audit/input/Authorship.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::d3d12::audit {

namespace path = llvm::sys::path;

bool isGeneratedSdkHeader(StringRef Text) {
  return Text.take_front(2048).contains("File created by MIDL compiler");
}

/// In lower case, and without the marks between words.
static constexpr StringRef ThirdPartyFolders[] = {
    "3rdparty",    "contrib",    "dep",          "dependencies",   "deps",
    "extern",      "external",   "externals",    "nodemodules",    "submodules",
    "subprojects", "thirdparty", "thirdparties", "vcpkginstalled", "vendor",
    "vendored",    "vendors"};

bool isThirdPartyPath(StringRef RelativePath) {
  constexpr path::Style Slashes = path::Style::posix;
  StringRef Folders = path::parent_path(RelativePath, Slashes);
  return llvm::any_of(llvm::split(Folders, '/'), [](StringRef Folder) {
    std::string Plain = Folder.lower();
    llvm::erase_if(Plain, [](char C) { return !llvm::isAlnum(C); });
    return llvm::is_contained(ThirdPartyFolders, Plain);
  });
}

} // namespace clang::tidy::d3d12::audit
