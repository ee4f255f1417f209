// The files below a folder.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_REPOSITORY_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_REPOSITORY_H

#include "tools/audit/input/FileNames.h"
#include "llvm/ADT/StringMap.h"

namespace clang::tidy::d3d12::audit {

class Repository {
public:
  /// Lists the files below \p Root, of which those below \p Folder are to be
  /// audited. Hidden folders and links to folders are passed over.
  Repository(std::string Root, std::string Folder);

  StringRef folder() const { return Folder; }

  /// The files below the folder that \p Accepts, in order.
  std::vector<StringRef>
  select(llvm::function_ref<bool(StringRef Path)> Accepts) const;

  /// The files below the root whose path ends in \p Name, in any letter case.
  /// \p Name has forward slashes.
  std::vector<StringRef> endingIn(StringRef Name) const;

  /// From the folder if \p Path lies there, or else from the root.
  std::string relative(StringRef Path) const;

  bool isThirdParty(StringRef Path) const;

private:
  std::string Root, Folder;
  std::vector<std::string> Paths;
  /// From the folder, each with a slash at its end.
  std::vector<std::string> Submodules;
  /// Indices of Paths, by the name of the file in lower case.
  llvm::StringMap<SmallVector<size_t, 1>> ByName;
};

} // namespace clang::tidy::d3d12::audit

#endif
