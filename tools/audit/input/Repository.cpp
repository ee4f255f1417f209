// The files below a folder.

#include "tools/audit/input/Repository.h"
#include "tools/audit/input/Authorship.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::d3d12::audit {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

static void list(StringRef Folder, std::vector<std::string> &Paths) {
  std::error_code EC;
  for (fs::directory_iterator I(Folder, EC, /*follow_symlinks=*/false), End;
       !EC && I != End; I.increment(EC)) {
    StringRef Name = path::filename(I->path());
    // CMake keeps sources of its own there.
    if (Name.starts_with(".") || Name == "CMakeFiles")
      continue;
    // The headers of a download that was unpacked within the project.
    if (Name == "d3d12-tidy" && path::filename(Folder) == "share")
      continue;
    if (I->type() == fs::file_type::directory_file)
      list(I->path(), Paths);
    else if (I->type() == fs::file_type::regular_file ||
             fs::is_regular_file(I->path()))
      Paths.push_back(I->path());
  }
}

Repository::Repository(std::string RootPath, std::string FolderPath)
    : Root(std::move(RootPath)), Folder(std::move(FolderPath)) {
  list(Root, Paths);
  // The way from the root may lead through a hidden folder.
  if (Root != Folder && select([](StringRef) { return true; }).empty())
    list(Folder, Paths);
  llvm::sort(Paths);
  for (const std::string &Each : submodulesOf(Root))
    if (std::optional<std::string> Below =
            pathBelow(Folder, absolutePath(Each, Root)))
      Submodules.push_back(*Below + "/");
  for (auto [I, Path] : llvm::enumerate(Paths))
    ByName[path::filename(Path).lower()].push_back(I);
}

std::vector<StringRef>
Repository::select(llvm::function_ref<bool(StringRef)> Accepts) const {
  std::vector<StringRef> Found;
  for (StringRef Path : Paths)
    if (Accepts(Path) && pathBelow(Folder, Path))
      Found.push_back(Path);
  return Found;
}

std::vector<StringRef> Repository::endingIn(StringRef Name) const {
  std::vector<StringRef> Found;
  std::string End = ("/" + Name).str();
  for (size_t I : ByName.lookup(path::filename(Name).lower()))
    if (StringRef(path::convert_to_slash(Paths[I])).ends_with_insensitive(End))
      Found.emplace_back(Paths[I]);
  return Found;
}

std::string Repository::relative(StringRef Path) const {
  if (std::optional<std::string> Below = pathBelow(Folder, Path))
    return *Below;
  return pathBelow(Root, Path).value_or(path::filename(Path).str());
}

bool Repository::isThirdParty(StringRef Path) const {
  return isThirdPartyPath(relative(Path), Submodules);
}

} // namespace clang::tidy::d3d12::audit
