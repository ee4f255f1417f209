// The sources that a request is about.

#include "tools/audit/input/Project.h"
#include "tools/audit/input/Loader.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace clang::tidy::d3d12::audit {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

static Expected<std::vector<Unit>> toUnits(std::vector<Source> Sources,
                                           const Request &R,
                                           Configuration &Config,
                                           std::vector<std::string> &Notes) {
  std::vector<Unit> Units;
  for (Source &S : Sources) {
    if (S.TextOnly) {
      Units.push_back({std::move(S), ClangTidyOptions(), /*Selected=*/false});
      continue;
    }
    auto Own = Config.of(S.leadingFile());
    if (!Own)
      return Own.takeError();
    ClangTidyOptions Options = Own->Options;
    CheckSet Enabled = Own->Enabled;
    for (const std::string &Part : S.Parts) {
      auto OfPart = Config.of(Part);
      if (!OfPart)
        return OfPart.takeError();
      Enabled |= OfPart->Enabled;
    }
    Options.Checks = toGlobs(Enabled);
    if (std::string Why, Filter = *Options.HeaderFilterRegex;
        !Filter.empty() && !llvm::Regex(Filter).isValid(Why)) {
      std::string Problem =
          ("header filter '" + Twine(Filter) + "': " + Why).str();
      if (Filter == R.HeaderFilter)
        return createStringError(Problem);
      // clang-tidy takes it without a word, so projects have such filters.
      Options.HeaderFilterRegex = ".*";
      if (Problem.insert(0, "ignoring the ");
          !llvm::is_contained(Notes, Problem))
        Notes.push_back(std::move(Problem));
    }
    if (S.Defect.empty()) {
      Arguments Before = Options.ExtraArgsBefore.value_or(Arguments());
      S.Command.insert(S.Command.begin() + 1, Before.begin(), Before.end());
      llvm::append_range(S.Command, *Options.ExtraArgs);
    }
    Units.push_back({std::move(S), std::move(Options), Enabled.any()});
  }
  return Units;
}

/// Leaves selected only the units that are, or lie below, one of \p Paths.
static Error select(MutableArrayRef<Unit> Units, ArrayRef<std::string> Paths,
                    Snapshot &Files) {
  std::vector<std::string> Wanted;
  for (const std::string &Path : Paths)
    Wanted.push_back(Files.canonical(absolutePath(Path)));
  std::vector<bool> Found(Paths.size());
  auto IsNamed = [&](StringRef File) {
    std::string Real = Files.canonical(File);
    bool Named = false;
    for (size_t I = 0; I < Wanted.size(); ++I)
      if (Real == Wanted[I] || pathBelow(Wanted[I], Real))
        Found[I] = Named = true;
    return Named;
  };
  bool AnyMatters = false;
  for (Unit &U : Units) {
    const bool Whole = IsNamed(U.Input.File);
    bool InPart = false;
    for (const std::string &Part : U.Input.Parts)
      if (IsNamed(Part))
        InPart = true;
      else if (!Whole)
        U.HiddenParts.insert(Files.canonical(Part));
    U.Selected &= Whole || InPart;
    AnyMatters |= (Whole || InPart) && !U.Input.TextOnly;
  }
  for (size_t I = 0; I < Paths.size(); ++I)
    if (!Found[I])
      return createStringError("'" + Paths[I] + "' has no compile command");
  if (!AnyMatters)
    return createStringError("no source in '" + Paths.front() +
                             "' deals in COM or Direct3D");
  return Error::success();
}

/// Neighbours stay together, since they tend to share their headers.
static void keepShard(std::vector<Unit> &Units, size_t Shard, size_t Shards) {
  llvm::erase_if(Units, [](const Unit &U) { return !U.Selected; });
  size_t Count = Units.size();
  Units.resize(Count * Shard / Shards);
  Units.erase(Units.begin(), Units.begin() + Count * (Shard - 1) / Shards);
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

Expected<Project> loadProject(const Request &R) {
  Project P;
  P.Config = std::make_unique<Configuration>(R);
  Expected<LoadedBuild> Loaded = loadBuild(R, *P.Config);
  if (!Loaded)
    return Loaded.takeError();
  P.Files = std::move(Loaded->Files);
  P.Notes = std::move(Loaded->Notes);
  P.UsesWindowsHeaders = Loaded->UsesWindowsHeaders;
  Snapshot &Files = *P.Files;
  if (Error E = toUnits(std::move(Loaded->Sources), R, *P.Config, P.Notes)
                    .moveInto(P.Units))
    return E;
  if (!R.Flags && !R.Files.empty())
    if (Error E = select(P.Units, R.Files, Files))
      return E;
  if (llvm::none_of(P.Units, [](const Unit &U) { return U.Selected; }))
    return createStringError("no d3d12 check is enabled for any of the files");

  if (R.SourceRoot.empty())
    P.Root = defaultRoot(Loaded->Origin, P.Units, Files);
  else if (fs::is_directory(R.SourceRoot))
    P.Root = Files.canonical(absolutePath(R.SourceRoot));
  else
    return createStringError("source root '" + R.SourceRoot + "' is no folder");
  StringRef Origin = Loaded->Origin;
  P.JournalFolder = Origin.empty()             ? StringRef(P.Root)
                    : fs::is_directory(Origin) ? Origin
                                               : path::parent_path(Origin);
  if (R.Shard)
    keepShard(P.Units, R.Shard, R.Shards);
  return P;
}

} // namespace clang::tidy::d3d12::audit
