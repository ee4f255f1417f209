// Windows code with Microsoft's own headers.

#include "tools/audit/input/MicrosoftSdk.h"
#include "tools/audit/input/ClCommand.h"
#include "tools/audit/input/Repository.h"
#include "tools/audit/parse/Snapshot.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Process.h"
#include "llvm/WindowsDriver/MSVCPaths.h"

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

static bool isComplete(const Arguments &Folders) {
  Snapshot Files(/*IgnoreCase=*/true);
  return llvm::all_of(Landmarks, [&](const Landmark &Each) {
    return !Each.IsRequired || llvm::any_of(Folders, [&](StringRef Folder) {
      return Files.find(absolutePath(Each.Header, Folder));
    });
  });
}

/// What a developer prompt has cl.exe search. Other software sets it too.
static Arguments foldersOfPrompt() {
  const std::string List = llvm::sys::Process::GetEnv("INCLUDE").value_or("");
  Arguments Folders;
  for (StringRef Folder : llvm::split(List, ';'))
    if (!Folder.trim().empty())
      Folders.push_back(absolutePath(Folder.trim()));
  return Folders;
}

static std::optional<std::string> findToolset(llvm::vfs::FileSystem &Disk) {
  std::string Path;
  llvm::ToolsetLayout Layout{};
  if (llvm::findVCToolChainViaEnvironment(Disk, Path, Layout) ||
      llvm::findVCToolChainViaSetupConfig(Disk, std::nullopt, Path, Layout) ||
      llvm::findVCToolChainViaRegistry(Path, Layout))
    return Path;
  return std::nullopt;
}

/// The folders 'Include/VERSION' of the Windows SDK, newest first.
static Arguments findKits(llvm::vfs::FileSystem &Disk) {
  std::string Root = llvm::sys::Process::GetEnv("WindowsSdkDir").value_or("");
  // The Universal CRT shares its root with the SDK for Windows 10 and later.
  if (std::string Version; Root.empty() && !llvm::getUniversalCRTSdkDir(
                                               Disk, std::nullopt, std::nullopt,
                                               std::nullopt, Root, Version))
    return {};
  Arguments Kits;
  std::error_code EC;
  for (llvm::vfs::directory_iterator
           I = Disk.dir_begin(absolutePath("Include", Root), EC),
           End;
       !EC && I != End; I.increment(EC))
    Kits.emplace_back(I->path());
  llvm::sort(Kits,
             [](StringRef A, StringRef B) { return A.compare_numeric(B) > 0; });
  return Kits;
}

Arguments findInstalledSdk() {
  if (Arguments Folders = foldersOfPrompt(); isComplete(Folders))
    return Folders;
  const auto Disk = llvm::vfs::getRealFileSystem();
  const std::optional<std::string> Toolset = findToolset(*Disk);
  if (!Toolset)
    return {};
  // Uninstalling leaves parts of a version behind, and the WDK adds its own.
  for (const std::string &Kit : findKits(*Disk)) {
    Arguments Folders;
    for (StringRef Name : {"include", "atlmfc/include"})
      Folders.push_back(absolutePath(Name, *Toolset));
    for (StringRef Name : {"ucrt", "um", "shared", "winrt", "cppwinrt"})
      Folders.push_back(absolutePath(Name, Kit));
    if (isComplete(Folders))
      return Folders;
  }
  return {};
}

void useMicrosoftSdk(Source &S, const Arguments &Folders) {
  const Arguments Own =
      isClCommand(S.Command) ? translateClCommand(S) : S.Command;
  // Each release of Microsoft's STL refuses a Clang that is older than its own.
  S.Command = {"clang", "-fms-compatibility-version=19.40", "-Wno-everything",
               "-nostdlibinc", "-D_ALLOW_COMPILER_AND_STL_VERSION_MISMATCH"};
  llvm::append_range(S.Command, llvm::drop_begin(Own));
  S.Command.emplace_back("--target=x86_64-pc-windows-msvc");
  // Clang's own headers, such as its intrinsics, must come first.
  for (const std::string &Folder : Folders)
    S.Command.push_back("-Xclang=-idirafter" + Folder);
}

} // namespace clang::tidy::d3d12::audit
