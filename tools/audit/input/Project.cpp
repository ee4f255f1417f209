// The sources that a request is about.

#include "tools/audit/input/Project.h"
#include "tools/audit/input/ClCommand.h"
#include "tools/audit/input/Configuration.h"
#include "tools/audit/input/Database.h"
#include "tools/audit/input/Discovery.h"
#include "tools/audit/input/Probe.h"
#include "tools/audit/input/WindowsHeaders.h"
#include "tools/audit/parse/Workers.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace clang::tidy::d3d12::audit {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

static Expected<std::vector<Unit>> toUnits(std::vector<Source> Sources,
                                           const Request &R) {
  ClangTidyOptions Override;
  if (!R.Checks.empty())
    Override.Checks = R.Checks;
  if (!R.HeaderFilter.empty())
    Override.HeaderFilterRegex = R.HeaderFilter;
  Override.ExtraArgs = R.ExtraArguments;
  Configuration Config(std::move(Override));

  std::vector<Unit> Units;
  for (Source &S : Sources) {
    if (S.TextOnly) {
      Units.push_back({std::move(S), ClangTidyOptions(), /*Selected=*/false});
      continue;
    }
    Expected<ClangTidyOptions> Options = Config.optionsFor(S.File);
    if (!Options)
      return Options.takeError();
    if (std::string Why, Filter = *Options->HeaderFilterRegex;
        !Filter.empty() && !llvm::Regex(Filter).isValid(Why))
      return createStringError("header filter '" + Twine(Filter) + "': " + Why);
    if (S.Defect.empty()) {
      Arguments Before = Options->ExtraArgsBefore.value_or(Arguments());
      S.Command.insert(S.Command.begin() + 1, Before.begin(), Before.end());
      llvm::append_range(S.Command, *Options->ExtraArgs);
    }
    bool Enabled = enablesAnyCheck(*Options);
    Units.push_back({std::move(S), std::move(*Options), Enabled});
  }
  return Units;
}

/// Leaves selected only the units that are, or lie below, one of \p Paths.
static Error select(MutableArrayRef<Unit> Units, ArrayRef<std::string> Paths,
                    Snapshot &Files) {
  std::vector<std::string> Sources;
  for (const Unit &U : Units)
    Sources.push_back(Files.canonical(U.Input.File));
  std::vector<bool> Named(Units.size());
  for (const std::string &Path : Paths) {
    std::string Wanted = Files.canonical(absolutePath(Path));
    bool Found = false, Matters = false;
    for (size_t I = 0; I < Units.size(); ++I)
      if (Sources[I] == Wanted || pathBelow(Wanted, Sources[I])) {
        Named[I] = Found = true;
        Matters |= !Units[I].Input.TextOnly;
      }
    if (!Found)
      return createStringError("'" + Path + "' has no compile command");
    if (!Matters && Paths.size() == 1)
      return createStringError("no source in '" + Path +
                               "' deals in COM or Direct3D");
  }
  for (size_t I = 0; I < Units.size(); ++I)
    Units[I].Selected &= Named[I];
  return Error::success();
}

/// Neighbours stay together, since they tend to share their headers.
static void keepShard(std::vector<Unit> &Units, size_t Shard, size_t Shards) {
  llvm::erase_if(Units, [](const Unit &U) { return !U.Selected; });
  size_t Count = Units.size();
  Units.resize(Count * Shard / Shards);
  Units.erase(Units.begin(), Units.begin() + Count * (Shard - 1) / Shards);
}

static std::string innermost(StringRef Start,
                             llvm::function_ref<bool(StringRef)> Accepts) {
  while (!Start.empty() && !Accepts(Start))
    Start = path::parent_path(Start);
  return Start.str();
}

static std::string workTreeOf(StringRef Folder) {
  return innermost(Folder, [](StringRef Each) {
    return fs::exists(absolutePath(".git", Each));
  });
}

/// \p Origin is the database, the solution or the like, if there is one.
static std::string defaultRoot(StringRef Origin, ArrayRef<Unit> Units,
                               Snapshot &Files) {
  auto SourcesBelow = [&](StringRef Folder) -> size_t {
    return llvm::count_if(
        Units, [&](const Unit &U) { return pathBelow(Folder, U.Input.File); });
  };
  std::string Here = Files.canonical(absolutePath("."));
  for (const std::string &Folder : {workTreeOf(Here), Here})
    if (!Folder.empty() && SourcesBelow(Folder))
      return Folder;
  std::string Start =
      Origin.empty() ? Units.front().Input.File : Files.canonical(Origin);
  return innermost(Start, [&](StringRef Folder) {
    return SourcesBelow(Folder) == Units.size();
  });
}

namespace {

/// Finds the sources, and gives them commands that work on this host.
class Loader {
public:
  Loader(const Request &R, Project &P) : R(R), P(P) {}

  Expected<std::vector<Source>> load() {
    if (R.Flags)
      return fromCommands([&](Snapshot &Files) {
        return sourcesWithFlags(R.Files, *R.Flags, Files);
      });
    fs::file_status Status;
    if (std::error_code EC = fs::status(R.Project, Status))
      return llvm::createFileError(R.Project, EC);
    if (fs::is_directory(Status))
      return fromFolder(Snapshot().canonical(R.Project));
    if (kindOf(R.Project) != FileKind::Solution &&
        kindOf(R.Project) != FileKind::VisualStudioProject)
      return fromDatabase(R.Project);

    Origin = R.Project;
    std::string Folder = Snapshot().canonical(path::parent_path(R.Project));
    P.JournalFolder = Folder;
    std::string Root = workTreeOf(Folder);
    if (Root.empty()) {
      std::string Here = Snapshot().canonical(absolutePath("."));
      Root = path::has_relative_path(Here) && pathBelow(Here, Folder) ? Here
                                                                      : Folder;
    }
    return fromRepository(Repository(Root, Root));
  }

  /// See defaultRoot().
  std::string Origin;

private:
  Expected<std::vector<Source>> fromFolder(const std::string &Folder) {
    if (std::string Path = absolutePath(DatabaseName, R.Project);
        fs::exists(Path) && R.Configuration.empty())
      return fromDatabase(Path);
    std::string WorkTree = workTreeOf(Folder);
    Repository Repo(WorkTree.empty() ? Folder : WorkTree, Folder);
    if (R.Configuration.empty())
      if (std::optional<std::string> Path = findDatabase(Repo, P.Notes))
        return fromDatabase(*Path);
    Origin = P.JournalFolder = Folder;
    return fromRepository(Repo);
  }

  Expected<std::vector<Source>> fromDatabase(StringRef Path) {
    Origin = Path;
    P.JournalFolder = path::parent_path(Path);
    return fromCommands(
        [&](Snapshot &Files) { return loadDatabase(Path, Files); });
  }

  Expected<std::vector<Source>> fromRepository(const Repository &Repo) {
    if (Error E = makeSnapshot(R.WindowsHeaders || !HostIsWindows))
      return E;
    Source Empty{
        Snapshot::memoryPath("empty.cpp"), Repo.folder().str(), {"cl.exe"}};
    P.Files->addFile(Empty.File, "");
    adapt(Empty, P.UsesWindowsHeaders);
    Expected<Build> Found =
        discoverSources(R, Repo, searchFolders(Empty, *P.Files), *P.Files);
    if (!Found)
      return Found.takeError();
    for (Source &S : Found->Sources)
      adapt(S, P.UsesWindowsHeaders);
    llvm::append_range(P.Notes, Found->Notes);
    return std::move(Found->Sources);
  }

  Expected<std::vector<Source>>
  fromCommands(llvm::function_ref<Expected<Build>(Snapshot &)> Read) {
    if (!R.Configuration.empty())
      return createStringError("--configuration is for Visual Studio projects");
    // Which snapshot the run needs depends on the commands.
    Snapshot Names(/*IgnoreCase=*/true);
    Expected<Build> Found = Read(Names);
    if (!Found)
      return Found.takeError();
    llvm::append_range(P.Notes, Found->Notes);

    std::vector<char> ForWindows(Found->Sources.size(), R.WindowsHeaders);
    if (!R.WindowsHeaders) {
      if (Error E = makeSnapshot(/*WithWindowsHeaders=*/false, &*Found))
        return E;
      if (!HostIsWindows)
        Workers(R.Jobs).forEach("Probing", ForWindows.size(), [&](size_t I) {
          const Source &S = Found->Sources[I];
          ForWindows[I] =
              S.Defect.empty() &&
              (isClCommand(S.Command) || lacksWindowsHeaders(S, *P.Files));
        });
    }
    if (llvm::is_contained(ForWindows, true))
      if (Error E = makeSnapshot(/*WithWindowsHeaders=*/true, &*Found))
        return E;
    for (auto [S, IsForWindows] : llvm::zip_equal(Found->Sources, ForWindows))
      adapt(S, IsForWindows);
    return std::move(Found->Sources);
  }

  Error makeSnapshot(bool WithWindowsHeaders, const Build *For = nullptr) {
    P.UsesWindowsHeaders = WithWindowsHeaders;
    if (!WithWindowsHeaders)
      P.Files = std::make_unique<Snapshot>();
    else if (Error E = windowsSnapshot(R.DirectXHeaders).moveInto(P.Files))
      return E;
    if (For)
      for (const auto &[Path, Text] : For->Generated)
        P.Files->addFile(Path, Text);
    return Error::success();
  }

  static void adapt(Source &S, bool WithWindowsHeaders) {
    if (!S.Defect.empty() || S.TextOnly)
      return;
    if (WithWindowsHeaders)
      useWindowsHeaders(S);
    else
      adaptClCommand(S);
  }

  static constexpr bool HostIsWindows =
      path::is_style_windows(path::Style::native);

  const Request &R;
  Project &P;
};

} // namespace

Expected<Project> loadProject(const Request &R) {
  Project P;
  Loader Load(R, P);
  Expected<std::vector<Source>> Sources = Load.load();
  if (!Sources)
    return Sources.takeError();
  Snapshot &Files = *P.Files;
  if (Error E = toUnits(std::move(*Sources), R).moveInto(P.Units))
    return E;
  if (!R.Flags && !R.Files.empty())
    if (Error E = select(P.Units, R.Files, Files))
      return E;
  if (llvm::none_of(P.Units, [](const Unit &U) { return U.Selected; }))
    return createStringError("no d3d12 check is enabled for any of the files");

  if (R.SourceRoot.empty())
    P.Root = defaultRoot(Load.Origin, P.Units, Files);
  else if (fs::is_directory(R.SourceRoot))
    P.Root = Files.canonical(absolutePath(R.SourceRoot));
  else
    return createStringError("source root '" + R.SourceRoot + "' is no folder");
  if (R.Flags)
    P.JournalFolder = P.Root;
  if (R.Shard)
    keepShard(P.Units, R.Shard, R.Shards);
  return P;
}

} // namespace clang::tidy::d3d12::audit
