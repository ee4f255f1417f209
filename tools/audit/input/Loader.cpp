// From a request to commands that work on this host.

#include "tools/audit/input/Loader.h"
#include "checks/Compat.h"
#include "tools/audit/input/ClCommand.h"
#include "tools/audit/input/Database.h"
#include "tools/audit/input/Discovery.h"
#include "tools/audit/input/Host.h"
#include "tools/audit/input/MicrosoftSdk.h"
#include "tools/audit/input/Modules.h"
#include "tools/audit/input/Outline.h"
#include "tools/audit/input/Probe.h"
#include "tools/audit/input/WindowsHeaders.h"
#include "tools/audit/parse/Workers.h"
#include "llvm/Support/Path.h"
#include <set>

namespace clang::tidy::d3d12::audit {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

static std::string canonical(StringRef Path) {
  return Snapshot().canonical(absolutePath(Path));
}

/// Where to look for the headers of a Visual Studio project in \p Folder.
static std::string repositoryOf(const std::string &Folder) {
  if (std::string WorkTree = workTreeOf(Folder); !WorkTree.empty())
    return WorkTree;
  std::string Here = canonical(".");
  return path::has_relative_path(Here) && pathBelow(Here, Folder) ? Here
                                                                  : Folder;
}

static void removeFlags(Arguments &Command, const Arguments &Flags) {
  Arguments Kept;
  for (std::string &Word : Command)
    if (Kept.empty() || !llvm::is_contained(Flags, Word))
      Kept.push_back(std::move(Word));
    else if (Kept.back() == "-Xclang")
      Kept.pop_back();
  Command = std::move(Kept);
}

namespace {

class Loader {
public:
  Loader(const Request &R, Configuration &Config)
      : R(R), Config(Config), Pool(R.Jobs) {}

  Error load() {
    if (!R.WindowsHeaders)
      SdkFolders = findInstalledSdk();
    if (!R.WindowsSdk.empty())
      if (Error E = findSdkFolders(R.WindowsSdk).moveInto(SdkFolders))
        return E;
    if (R.Flags)
      return fromCommands([&](Snapshot &Files) {
        return sourcesWithFlags(R.Files, *R.Flags, Files);
      });
    fs::file_status Status;
    if (std::error_code EC = fs::status(R.Project, Status))
      return llvm::createFileError(R.Project, EC);
    Result.Origin = R.Project;
    if (fs::is_directory(Status))
      return fromFolder(canonical(R.Project));
    if (kindOf(R.Project) != FileKind::Solution &&
        kindOf(R.Project) != FileKind::VisualStudioProject)
      return fromDatabase(R.Project);
    std::string Root = repositoryOf(canonical(path::parent_path(R.Project)));
    return fromRepository(Repository(Root, Root));
  }

  LoadedBuild Result;

private:
  /// 'RemovedArgs' names flags as the build has them, before any is adapted.
  Error removeUnwantedFlags(MutableArrayRef<Source> Sources) {
    for (Source &S : Sources) {
      if (!S.Defect.empty() || S.TextOnly)
        continue;
      auto Own = Config.of(S.leadingFile());
      if (!Own)
        return Own.takeError();
      removeFlags(S.Command, removedArguments(Own->Options));
    }
    return Error::success();
  }

  void adapt(Source &S, bool WithWindowsHeaders) const {
    if (!S.Defect.empty() || S.TextOnly)
      return;
    if (!WithWindowsHeaders)
      adaptClCommand(S);
    else if (SdkFolders.empty())
      useWindowsHeaders(S);
    else
      useMicrosoftSdk(S, SdkFolders);
  }

  Error fromFolder(const std::string &Folder) {
    const std::string Own = absolutePath(DatabaseName, R.Project);
    const bool HasOwn = fs::exists(Own) && R.Configuration.empty();
    if (HasOwn) {
      if (Error E = fromDatabase(Own))
        return E;
      // This spares most projects the search of their folders.
      if (R.NamesProject || !R.Files.empty() ||
          llvm::any_of(Result.Sources, [&](const Source &S) {
            return namesDirect3D(Result.Files->text(S.leadingFile()));
          }))
        return Error::success();
    }
    std::string WorkTree = workTreeOf(Folder);
    Repository Repo(WorkTree.empty() ? Folder : WorkTree, Folder);
    if (HasOwn && !missesAllComCode(Result.Sources, Repo, *Result.Files))
      return Error::success();
    Result.Origin = R.Project;
    Result.Notes.clear();
    if (R.Configuration.empty())
      if (std::optional<std::string> Path = findDatabase(Repo, Result.Notes))
        return fromDatabase(*Path);
    return fromRepository(Repo);
  }

  Error fromDatabase(StringRef Path) {
    Result.Origin = Path;
    if (Error E = fromCommands(
            [&](Snapshot &Files) { return loadDatabase(Path, Files); }))
      return E;
    removeRejectedFlags();
    return Error::success();
  }

  Error fromRepository(const Repository &Repo) {
    if (Error E = makeSnapshot(/*WithWindowsHeaders=*/true, {}))
      return E;
    Snapshot &Files = *Result.Files;
    Source Empty{
        Snapshot::memoryPath("empty.cpp"), Repo.folder().str(), {"cl.exe"}};
    Files.addFile(Empty.File, "");
    adapt(Empty, Result.UsesWindowsHeaders);
    Expected<Build> Found =
        discoverSources(R, Repo, searchFolders(Empty, Files), Files);
    if (!Found)
      return Found.takeError();
    if (Error E = removeUnwantedFlags(Found->Sources))
      return E;
    for (Source &S : Found->Sources)
      adapt(S, Result.UsesWindowsHeaders);
    take(std::move(*Found));
    return Error::success();
  }

  Error fromCommands(llvm::function_ref<Expected<Build>(Snapshot &)> Read) {
    if (!R.Configuration.empty())
      return createStringError("--configuration is for Visual Studio projects");
    // Which snapshot the run needs depends on the commands.
    Snapshot Names(/*IgnoreCase=*/true);
    Expected<Build> Found = Read(Names);
    if (!Found)
      return Found.takeError();
    if (Error E = removeUnwantedFlags(Found->Sources))
      return E;

    bool All = R.WindowsHeaders || (Found->MadeOnWindows && !hostIsWindows());
    std::vector<char> ForWindows(Found->Sources.size(), All);
    if (Error E = makeSnapshot(All, *Found))
      return E;
    if (!All && !hostIsWindows())
      Pool.forEach("Probing", ForWindows.size(), [&](size_t I) {
        const Source &S = Found->Sources[I];
        ForWindows[I] =
            S.Defect.empty() && !S.TextOnly &&
            (isClCommand(S.Command) || lacksWindowsHeaders(S, *Result.Files));
      });
    if (!All && llvm::is_contained(ForWindows, true))
      if (Error E = makeSnapshot(/*WithWindowsHeaders=*/true, *Found))
        return E;
    for (auto [S, IsForWindows] : llvm::zip_equal(Found->Sources, ForWindows))
      adapt(S, IsForWindows);
    take(std::move(*Found));
    return Error::success();
  }

  /// A database has the flags of its own compiler, which the user cannot help.
  void removeRejectedFlags() {
    std::map<std::pair<Arguments, StringRef>, std::vector<Source *>> ByCommand;
    for (Source &S : Result.Sources)
      if (S.Defect.empty() && !S.TextOnly)
        ByCommand[{S.Command, path::extension(S.File)}].push_back(&S);
    std::vector<ArrayRef<Source *>> Groups;
    Groups.reserve(ByCommand.size());
    for (const auto &Group : ByCommand)
      Groups.emplace_back(Group.second);
    std::vector<Arguments> Removed(Groups.size());
    Pool.forEach("Probing", Groups.size(), [&](size_t I) {
      // The compiler proper sees the flags only once the driver takes them all.
      for (Arguments Flags;
           !(Flags = rejectedFlags(*Groups[I].front(), *Result.Files)).empty();
           llvm::append_range(Removed[I], Flags))
        for (Source *S : Groups[I])
          removeFlags(S->Command, Flags);
    });
    std::set<std::string> All;
    for (const Arguments &Flags : Removed)
      All.insert(Flags.begin(), Flags.end());
    if (!All.empty())
      Result.Notes.push_back(
          "ignoring flags that Clang rejects: " +
          firstOf(Arguments(All.begin(), All.end()), R.Verbose));
  }

  Error makeSnapshot(bool WithWindowsHeaders, const Build &For) {
    Result.UsesWindowsHeaders = WithWindowsHeaders;
    if (!WithWindowsHeaders)
      Result.Files = std::make_unique<Snapshot>();
    else if (!SdkFolders.empty())
      Result.Files = std::make_unique<Snapshot>(/*IgnoreCase=*/true);
    else if (Error E = windowsSnapshot(R.DirectXHeaders).moveInto(Result.Files))
      return E;
    for (const auto &[Path, Text] : For.Generated)
      Result.Files->addFile(Path, Text);
    Result.Files->nameCharset("", R.Charset);
    for (const Source &S : For.Sources)
      Result.Files->nameCharset(S.File, S.Charset);
    return Error::success();
  }

  void take(Build Found) {
    Result.Sources = std::move(Found.Sources);
    llvm::append_range(Result.Notes, Found.Notes);
  }

  const Request &R;
  Configuration &Config;
  Workers Pool;
  Arguments SdkFolders;
};

} // namespace

Expected<LoadedBuild> loadBuild(const Request &R, Configuration &Config) {
  Loader Load(R, Config);
  if (Error E = Load.load())
    return E;
  flattenModules(Load.Result.Sources, *Load.Result.Files);
  return std::move(Load.Result);
}

} // namespace clang::tidy::d3d12::audit
