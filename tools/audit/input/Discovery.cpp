// The build of a repository that has no database.

#include "tools/audit/input/Discovery.h"
#include "tools/audit/input/BareSources.h"
#include "tools/audit/input/Database.h"
#include "tools/audit/input/Solutions.h"
#include "tools/audit/parse/Workers.h"
#include "tools/audit/report/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::d3d12::audit {

namespace path = llvm::sys::path;

/// More than this many of a kind would bury the report.
static constexpr size_t MaxListed = 3;

std::optional<std::string> findDatabase(const Repository &Repo,
                                        std::vector<std::string> &Notes) {
  std::vector<StringRef> Paths = Repo.select([&](StringRef Path) {
    return path::filename(Path) == DatabaseName && !Repo.isThirdParty(Path);
  });
  if (Paths.empty())
    return std::nullopt;
  llvm::sort(Paths, [&](StringRef A, StringRef B) {
    return std::make_pair(llvm::count(Repo.relative(A), '/'), A) <
           std::make_pair(llvm::count(Repo.relative(B), '/'), B);
  });
  Snapshot Files(/*IgnoreCase=*/true);
  std::vector<StringRef> Direct3D = Repo.select([&](StringRef Path) {
    return isSource(Path) && !Repo.isThirdParty(Path) &&
           subjectsOf(Files.text(Path)).Direct3D;
  });

  std::optional<std::string> Best;
  size_t BestCount = 0;
  for (StringRef Path : Paths) {
    Expected<Build> Read = loadDatabase(Path, Files);
    if (!Read) {
      Notes.push_back("passed over " + toString(Read.takeError()));
      continue;
    }
    llvm::StringSet<> Listed;
    for (const Source &S : Read->Sources)
      Listed.insert(S.File);
    size_t Count = llvm::count_if(
        Direct3D, [&](StringRef File) { return Listed.contains(File); });
    if (Count == 0 && !Direct3D.empty()) {
      Notes.push_back("passed over '" + Repo.relative(Path) +
                      "', which lists none of the Direct3D sources");
    } else if (!Best || Count > BestCount) {
      Best = Path;
      BestCount = Count;
    }
  }
  if (Best)
    Notes.push_back("using '" + Repo.relative(*Best) + "'");
  if (Best && BestCount < Direct3D.size())
    Notes.back() += ", which does not list " +
                    counted(Direct3D.size() - BestCount, "Direct3D source");
  return Best;
}

static std::string firstOf(ArrayRef<std::string> Items, bool Verbose) {
  if (Verbose || Items.size() <= MaxListed)
    return llvm::join(Items, ", ");
  return llvm::join(Items.take_front(MaxListed), ", ") + " and " +
         std::to_string(Items.size() - MaxListed) + " more";
}

namespace {

class Discovery {
public:
  Discovery(const Request &R, const Repository &Repo,
            std::vector<std::string> SystemFolders, Snapshot &Files)
      : R(R), Repo(Repo), Files(Files), Projects(R.Configuration, Files, Read),
        Graph(Repo, Files, std::move(SystemFolders)), Bare(Repo, Graph, Files),
        IsFolder(kindOf(R.Project) != FileKind::Solution &&
                 kindOf(R.Project) != FileKind::VisualStudioProject) {}

  Expected<Build> run() {
    if (Error E = readProjects())
      return E;
    collect();
    if (Candidates.empty())
      return createStringError(
          IsFolder ? "no " + Twine(DatabaseName) +
                         ", Visual Studio project or C or C++ source in '" +
                         R.Project + "'"
                   : "'" + Twine(R.Project) + "' builds no C or C++ source" +
                         (Read.Notes.empty() ? "" : "\n") +
                         llvm::join(Read.Notes, "\n"));
    if (llvm::all_of(Candidates, [](auto &C) { return C.Input.TextOnly; }))
      return createStringError("no source of '" + Twine(R.Project) +
                               "' deals in COM or Direct3D");

    Build Result;
    Result.Notes = describe(Bare.completeCommands(Candidates));
    HeaderMaps Maps;
    for (Candidate &C : Candidates)
      if (!C.Input.TextOnly && C.Input.Defect.empty())
        Maps.add(C.Input, C.Reads.Inferred);
    Maps.finish(Files);
    for (Candidate &C : Candidates)
      Result.Sources.push_back(std::move(C.Input));
    sortSources(Result.Sources);
    return Result;
  }

private:
  Error readProjects() {
    if (!IsFolder)
      return Projects.read(R.Project);
    Projects.readAll(Repo);
    if (R.Configuration.empty() || !Projects.used().empty())
      return Error::success();
    Read.Notes.insert(Read.Notes.begin(),
                      "no Visual Studio project has the configuration '" +
                          R.Configuration + "'");
    return createStringError(llvm::join(Read.Notes, "\n"));
  }

  void collect() {
    std::vector<StringRef> Paths;
    if (IsFolder)
      Paths = Repo.select(isSource);
    else
      for (const Source &S : Read.Sources)
        Paths.emplace_back(S.File);
    Workers Pool(R.Jobs);
    Graph.readAhead(Paths, Pool);

    for (Source &S : Read.Sources) {
      Candidate &C = Candidates.emplace_back(Candidate{std::move(S)});
      C.IsListed = true;
      if (C.Input.Defect.empty())
        C.Reads = Graph.reach(C.Input, IncludeGraph::Inference::Unique);
    }
    if (IsFolder)
      Bare.addSources(Projects.mentioned(Repo), Candidates);
    llvm::StringSet<> Named;
    for (const std::string &Path : R.Files)
      Named.insert(Files.canonical(absolutePath(Path)));
    for (Candidate &C : Candidates)
      C.IsNamed = Named.contains(C.Input.File);
    leaveOutIrrelevant(Candidates, Repo);
    if (IsFolder)
      Bare.addHeaders(Candidates);
  }

  std::vector<std::string> describe(ArrayRef<std::string> Switches) const {
    std::vector<std::string> Notes, Used;
    for (const auto &[Path, Configuration] : Projects.used())
      Used.push_back("'" + Repo.relative(Path) + "' (" + Configuration + ")");
    if (!Used.empty())
      Notes.push_back("using " + firstOf(Used, R.Verbose));
    ArrayRef<std::string> Skipped = Read.Notes;
    size_t Shown = R.Verbose || !IsFolder ? Skipped.size() : MaxListed;
    llvm::append_range(Notes, Skipped.take_front(Shown));
    if (Skipped.size() > Shown)
      Notes.push_back("--verbose shows " +
                      counted(Skipped.size() - Shown, "more note") +
                      " on the projects");

    size_t Unlisted = llvm::count_if(
        Candidates, [](auto &C) { return !C.IsListed && !C.Input.TextOnly; });
    if (Used.empty())
      Notes.push_back("no build to go by: inferring the commands of " +
                      counted(Unlisted, "file") + " from the sources");
    else if (Unlisted)
      Notes.push_back("inferring the commands of " + counted(Unlisted, "file") +
                      " that no project lists");
    if (!Switches.empty())
      Notes.push_back("defining " + firstOf(Switches, R.Verbose) +
                      " where the Direct3D code depends on it");
    if (size_t LeftOut = llvm::count_if(
            Candidates, [](auto &C) { return C.Input.TextOnly; }))
      Notes.push_back("left out " + counted(LeftOut, "source") +
                      " with no use of COM or Direct3D");
    return Notes;
  }

  const Request &R;
  const Repository &Repo;
  Snapshot &Files;
  Build Read;
  Solutions Projects;
  IncludeGraph Graph;
  BareSources Bare;
  const bool IsFolder;
  std::vector<Candidate> Candidates;
};

} // namespace

Expected<Build> discoverSources(const Request &R, const Repository &Repo,
                                std::vector<std::string> SystemFolders,
                                Snapshot &Files) {
  return Discovery(R, Repo, std::move(SystemFolders), Files).run();
}

} // namespace clang::tidy::d3d12::audit
