// The build of a repository that has no database.

#include "tools/audit/input/Discovery.h"
#include "tools/audit/input/BareSources.h"
#include "tools/audit/input/Database.h"
#include "tools/audit/input/InferredFlags.h"
#include "tools/audit/input/Solutions.h"
#include "tools/audit/parse/Workers.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::d3d12::audit {

namespace path = llvm::sys::path;

static std::vector<StringRef> direct3DSources(const Repository &Repo,
                                              Snapshot &Files) {
  return Repo.select([&](StringRef Path) {
    return isSource(Path) && !Repo.isThirdParty(Path) &&
           namesDirect3D(Files.text(Path));
  });
}

bool missesAllComCode(ArrayRef<Source> Sources, const Repository &Repo,
                      Snapshot &Files) {
  IncludeGraph Graph(Repo, Files, {});
  for (const Source &S : Sources)
    for (const IncludeGraph::File *F :
         Graph.reach(S, IncludeGraph::Inference::Nearest).Files)
      if (F->Names.Com || F->Names.Handles || F->IncludesComHeader)
        return false;
  return !direct3DSources(Repo, Files).empty();
}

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
  std::vector<StringRef> Direct3D = direct3DSources(Repo, Files);

  std::optional<std::string> Best;
  size_t BestCount = 0;
  for (StringRef Path : Paths) {
    Expected<Build> Read = loadDatabase(Path, Files);
    if (!Read) {
      Notes.push_back("passed over " + toString(Read.takeError()));
      continue;
    }
    llvm::StringSet<> Listed;
    for (const Source &S : Read->Sources) {
      Listed.insert(S.File);
      Listed.insert(S.Parts.begin(), S.Parts.end());
    }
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

namespace {

class Discovery {
public:
  Discovery(const Request &R, const Repository &Repo,
            std::vector<std::string> SystemFolders, Snapshot &Files)
      : R(R), Repo(Repo), Files(Files), Projects(Repo, R.Configuration, Files),
        Graph(Repo, Files, std::move(SystemFolders)),
        IsFolder(llvm::sys::fs::is_directory(R.Project)) {
    for (const std::string &Path : R.Files)
      Named.insert(Files.canonical(absolutePath(Path)));
  }

  Expected<Build> run() {
    if (Error E = readProjects())
      return E;
    collect();
    if (llvm::all_of(Candidates, [](auto &C) { return C.Input.TextOnly; }))
      return nothingToAnalyse();

    Build Result;
    describeProjects(Result.Notes);
    describeSources(inferFlags(Candidates, Repo, Graph, Files), Result.Notes);
    HeaderMaps Maps;
    for (Candidate &C : Candidates)
      if (!C.Input.TextOnly && C.Input.Defect.empty())
        Maps.add(C.Input, C.Reads.Inferred);
    Maps.finish(Files);
    for (Candidate &C : Candidates)
      Result.Sources.push_back(std::move(C.Input));
    const std::vector<StringRef> Others = Repo.select([&](StringRef Path) {
      return kindOf(Path) == FileKind::Extension && !Repo.isThirdParty(Path);
    });
    addExtensions(Result,
                  std::vector<std::string>(Others.begin(), Others.end()));
    // Another back end has many namesakes of the fields.
    for (Source &S : MutableArrayRef(Result.Sources).take_back(Others.size()))
      for (const IncludeGraph::File *F :
           Graph.reach(S, IncludeGraph::Inference::Nearest).Files)
        S.Reaches.push_back(F->Entry->status().getUniqueID());
    sortSources(Result.Sources);
    return Result;
  }

private:
  Error readProjects() {
    if (!IsFolder)
      return Projects.read(R.Project);
    Unread = Projects.readAll();
    if (R.Configuration.empty() || !Projects.all().empty())
      return Error::success();
    return failure("no Visual Studio project has the configuration '" +
                   R.Configuration + "'");
  }

  Error nothingToAnalyse() const {
    if (!Candidates.empty())
      return failure("no source of '" + R.Project +
                     "' deals in COM or Direct3D");
    if (!IsFolder)
      return failure("'" + R.Project + "' builds no C or C++ source");
    return failure("no " + DatabaseName.str() +
                   ", Visual Studio project or C or C++ source in '" +
                   R.Project + "'");
  }

  Error failure(std::string Message) const {
    for (const std::string &Note :
         IsFolder ? Unread : Projects.all().front().Notes)
      Message += "\n  " + Note;
    return createStringError(Message);
  }

  /// Other people's code matters only for its use of Direct3D.
  bool isForeign(StringRef Path) const {
    return Repo.isThirdParty(Path) && !Named.contains(Path) &&
           !namesDirect3D(Files.text(Path));
  }

  void readAhead() {
    std::vector<StringRef> Paths;
    if (IsFolder)
      Paths = Repo.select(isSource);
    else
      for (const Source &S : Projects.all().front().Sources)
        Paths.emplace_back(S.File);
    llvm::erase_if(Paths, [&](StringRef P) { return Repo.isThirdParty(P); });
    Workers Pool(R.Jobs);
    Graph.readAhead(Paths, Pool);
  }

  void addListed(const Solutions::Solution &From, bool IsForOtherPlatform) {
    for (const Source &S : From.Sources) {
      // As the build's own output is, or a submodule that was not fetched.
      if (!Files.find(path::parent_path(S.File))) {
        Absent.push_back(Repo.relative(S.File));
        continue;
      }
      Candidate &C = Candidates.emplace_back(Candidate{S});
      C.IsListed = true;
      C.IsForOtherPlatform = IsForOtherPlatform;
      C.Input.TextOnly = isForeign(S.File);
      if (S.Defect.empty() && !C.Input.TextOnly)
        C.Reads = Graph.reach(S, IncludeGraph::Inference::Unique);
    }
  }

  void collect() {
    readAhead();
    bool HasDesktop = false;
    for (const Solutions::Solution &Each : Projects.all()) {
      bool IsOther = isForOtherPlatform(Repo.relative(Each.Path));
      HasDesktop |= !IsOther;
      addListed(Each, IsOther && HasDesktop);
    }
    BareSources Bare(Repo, Graph, Files);
    if (IsFolder)
      Bare.addSources(
          Projects.mentioned(), [&](StringRef P) { return isForeign(P); },
          Candidates);
    for (Candidate &C : Candidates)
      C.IsNamed = Named.contains(C.Input.File);
    leaveOutIrrelevant(Candidates, Repo);
    if (IsFolder)
      Bare.addHeaders(Candidates);
  }

  /// Those that gave no source to analyse are of no interest.
  void describeProjects(std::vector<std::string> &Notes) const {
    llvm::StringSet<> Analysed;
    for (const Candidate &C : Candidates)
      if (!C.Input.TextOnly)
        Analysed.insert(C.Input.File);
    std::vector<std::string> Used, Skipped = Unread;
    for (const Solutions::Solution &Each : Projects.all()) {
      if (llvm::none_of(Each.Sources, [&](const Source &S) {
            return Analysed.contains(S.File);
          }))
        continue;
      Used.push_back("'" + Repo.relative(Each.Path) + "' (" +
                     Each.Configuration + ")");
      for (const std::string &Note : Each.Notes)
        if (std::string Short =
                pathBelow(withForwardSlashes(Repo.folder()), Note)
                    .value_or(Note);
            !llvm::is_contained(Skipped, Short))
          Skipped.push_back(std::move(Short));
    }
    if (!Used.empty())
      Notes.push_back("using " + firstOf(Used, R.Verbose));
    size_t Shown = R.Verbose || !IsFolder ? Skipped.size() : MaxListed;
    llvm::append_range(Notes, ArrayRef(Skipped).take_front(Shown));
    if (Skipped.size() > Shown)
      Notes.push_back("--verbose shows " +
                      counted(Skipped.size() - Shown, "more note") +
                      " on the projects");
    if (!Absent.empty())
      Notes.push_back("passed over " + counted(Absent.size(), "source") +
                      " in folders that do not exist, such as '" +
                      Absent.front() + "'");
  }

  void describeSources(ArrayRef<std::string> Macros,
                       std::vector<std::string> &Notes) const {
    size_t LeftOut = 0, Unlisted = 0;
    for (const Candidate &C : Candidates) {
      LeftOut += C.Input.TextOnly;
      Unlisted += !C.Input.TextOnly && !C.IsListed;
    }
    if (Unlisted)
      Notes.push_back(
          "inferring the commands of " + counted(Unlisted, "file") +
          (llvm::none_of(Candidates, [](auto &C) { return C.IsListed; })
               ? " from the sources alone"
               : " that no project lists"));
    if (!Macros.empty())
      Notes.push_back("defining " + firstOf(Macros, R.Verbose) +
                      ", which the code seems to need");
    if (LeftOut)
      Notes.push_back("left out " + counted(LeftOut, "source") +
                      " with no use of COM or Direct3D");
  }

  const Request &R;
  const Repository &Repo;
  Snapshot &Files;
  Solutions Projects;
  IncludeGraph Graph;
  const bool IsFolder;
  llvm::StringSet<> Named;
  std::vector<Candidate> Candidates;
  std::vector<std::string> Unread, Absent;
};

} // namespace

Expected<Build> discoverSources(const Request &R, const Repository &Repo,
                                std::vector<std::string> SystemFolders,
                                Snapshot &Files) {
  return Discovery(R, Repo, std::move(SystemFolders), Files).run();
}

} // namespace clang::tidy::d3d12::audit
