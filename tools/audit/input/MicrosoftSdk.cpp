// Windows code with Microsoft's own headers, on another system.

#include "tools/audit/input/MicrosoftSdk.h"
#include "tools/audit/input/ClCommand.h"
#include "tools/audit/input/Repository.h"

namespace clang::tidy::d3d12::audit {

namespace {
/// A header by which an include folder is known, in any layout.
struct Landmark {
  StringRef Header;
  bool IsRequired;
};
} // namespace

/// In the order of Visual Studio's own search path.
static constexpr Landmark Landmarks[] = {
    {"vcruntime.h", true},  {"atlbase.h", false}, {"corecrt.h", true},
    {"windows.h", true},    {"winerror.h", true}, {"wrl.h", false},
    {"winrt/base.h", false}};

Expected<Arguments> findSdkFolders(StringRef Root) {
  const Repository Sdk(absolutePath(Root), absolutePath(Root));
  Arguments Folders;
  for (const Landmark &Each : Landmarks) {
    const std::vector<StringRef> Found = Sdk.endingIn(Each.Header);
    if (Found.empty() && Each.IsRequired)
      return createStringError("no '" + Each.Header + "' below '" + Root +
                               "': --windows-sdk takes a folder with the "
                               "headers of both MSVC and the Windows SDK");
    if (Found.empty())
      continue;
    const StringRef Newest =
        *llvm::max_element(Found, [](StringRef A, StringRef B) {
          return A.compare_numeric(B) < 0;
        });
    Folders.emplace_back(Newest.drop_back(Each.Header.size() + 1));
  }
  return Folders;
}

void useMicrosoftSdk(Source &S, const Arguments &Folders) {
  const Arguments Own =
      isClCommand(S.Command) ? translateClCommand(S) : S.Command;
  S.Command = {"clang", "-fms-compatibility-version=19.40", "-Wno-everything",
               "-nostdlibinc"};
  llvm::append_range(S.Command, llvm::drop_begin(Own));
  S.Command.emplace_back("--target=x86_64-pc-windows-msvc");
  // Clang's own headers, such as its intrinsics, must come first.
  for (const std::string &Folder : Folders)
    S.Command.push_back("-Xclang=-idirafter" + Folder);
}

} // namespace clang::tidy::d3d12::audit
