// The sources that a request is about.

#include "tools/audit/input/Project.h"
#include "tools/audit/input/Configuration.h"
#include "tools/audit/input/Database.h"
#include "tools/audit/input/WindowsHeaders.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace clang::tidy::d3d12::audit {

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
    Expected<ClangTidyOptions> Options = Config.optionsFor(S.File);
    if (!Options)
      return Options.takeError();
    if (std::string Why, Filter = *Options->HeaderFilterRegex;
        !Filter.empty() && !llvm::Regex(Filter).isValid(Why))
      return createStringError("header filter '" + Twine(Filter) + "': " + Why);
    if (S.Defect.empty()) {
      if (R.WindowsHeaders)
        useWindowsHeaders(S);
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
    bool Found = false;
    for (size_t I = 0; I < Units.size(); ++I)
      if (Sources[I] == Wanted || pathBelow(Wanted, Sources[I]))
        Named[I] = Found = true;
    if (!Found)
      return createStringError("'" + Path + "' has no compile command");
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

static std::string defaultRoot(const Request &R, ArrayRef<Unit> Units,
                               Snapshot &Files) {
  auto Innermost = [](StringRef Start, auto Accepts) {
    while (!Start.empty() && !Accepts(Start))
      Start = path::parent_path(Start);
    return Start.str();
  };
  auto IsWorkTree = [&](StringRef Folder) {
    return Files.find(absolutePath(".git", Folder)) != nullptr;
  };
  auto SourcesBelow = [&](StringRef Folder) -> size_t {
    return llvm::count_if(
        Units, [&](const Unit &U) { return pathBelow(Folder, U.Input.File); });
  };
  std::string Here = Files.canonical(absolutePath("."));
  for (const std::string &Folder : {Innermost(Here, IsWorkTree), Here})
    if (!Folder.empty() && SourcesBelow(Folder))
      return Folder;
  std::string Start =
      R.Flags ? Units.front().Input.File : Files.canonical(R.Database);
  return Innermost(Start, [&](StringRef Folder) {
    return SourcesBelow(Folder) == Units.size();
  });
}

Expected<Project> loadProject(const Request &R) {
  Project P;
  if (!R.WindowsHeaders)
    P.Files = std::make_unique<Snapshot>();
  else if (Error E = windowsSnapshot(R.DirectXHeaders).moveInto(P.Files))
    return E;
  Snapshot &Files = *P.Files;

  Expected<std::vector<Source>> Sources =
      R.Flags ? sourcesWithFlags(R.Files, *R.Flags, Files)
              : loadDatabase(R.Database, Files);
  if (!Sources)
    return Sources.takeError();
  if (Error E = toUnits(std::move(*Sources), R).moveInto(P.Units))
    return E;
  if (!R.Flags && !R.Files.empty())
    if (Error E = select(P.Units, R.Files, Files))
      return E;
  if (llvm::none_of(P.Units, [](const Unit &U) { return U.Selected; }))
    return createStringError("no d3d12 check is enabled for any of the files");

  if (R.SourceRoot.empty())
    P.Root = defaultRoot(R, P.Units, Files);
  else if (llvm::sys::fs::is_directory(R.SourceRoot))
    P.Root = Files.canonical(absolutePath(R.SourceRoot));
  else
    return createStringError("source root '" + R.SourceRoot + "' is no folder");
  if (R.Shard)
    keepShard(P.Units, R.Shard, R.Shards);
  return P;
}

} // namespace clang::tidy::d3d12::audit
