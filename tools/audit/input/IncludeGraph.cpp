// Which files of a repository a source reads.

#include "tools/audit/input/IncludeGraph.h"
#include "tools/audit/msbuild/Text.h"
#include "tools/audit/parse/Workers.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::d3d12::audit {

namespace path = llvm::sys::path;

static IncludeGraph::File readFile(Snapshot::Entry &Entry) {
  IncludeGraph::File Result{&Entry, subjectsOf(Entry.text()),
                            includesOf(Entry)};
  Result.IncludesComHeader =
      llvm::any_of(Result.Includes, [](const Include &I) {
        return isComHeader(withForwardSlashes(I.Name));
      });
  return Result;
}

void IncludeGraph::readAhead(ArrayRef<StringRef> Paths, Workers &Pool) {
  std::vector<File> Read(Paths.size());
  Pool.forEach("Reading", Paths.size(), [&](size_t I) {
    if (Snapshot::Entry *Entry = Files.find(Paths[I]))
      Read[I] = readFile(*Entry);
  });
  for (File &Each : Read)
    if (Snapshot::Entry *Entry = Each.Entry)
      Known.try_emplace(Entry, std::move(Each));
}

const IncludeGraph::File &IncludeGraph::file(Snapshot::Entry &Entry) {
  auto [Position, IsNew] = Known.try_emplace(&Entry);
  if (IsNew)
    Position->second = readFile(Entry);
  return Position->second;
}

Snapshot::Entry *IncludeGraph::findIn(ArrayRef<std::string> Folders,
                                      StringRef Name) {
  for (const std::string &Folder : Folders)
    if (Snapshot::Entry *Found = Files.find(absolutePath(Name, Folder));
        Found && Found->status().isRegularFile())
      return Found;
  return nullptr;
}

/// The length of the innermost folder that holds both.
static size_t closeness(StringRef A, StringRef B) {
  size_t Common =
      std::mismatch(A.begin(), A.end(), B.begin(), B.end()).first - A.begin();
  return A.take_front(Common).find_last_of("/\\") + 1;
}

SmallVector<Snapshot::Entry *, 1>
IncludeGraph::nearest(ArrayRef<StringRef> Candidates, StringRef Name,
                      StringRef Includer) {
  bool FromOtherPlatform = isForOtherPlatform(Repo.relative(Includer));
  auto Rank = [&](StringRef Path) {
    return std::make_tuple(
        FromOtherPlatform || !isForOtherPlatform(Repo.relative(Path)),
        closeness(Path, Includer), Path.ends_with(path::filename(Name)),
        !Repo.isThirdParty(Path));
  };
  std::map<decltype(Rank("")), SmallVector<Snapshot::Entry *, 1>> Ranked;
  for (StringRef Path : Candidates)
    if (Snapshot::Entry *Entry = Files.find(Path))
      Ranked[Rank(Path)].push_back(Entry);
  if (Ranked.empty())
    return {};
  return Ranked.rbegin()->second;
}

Snapshot::Entry *IncludeGraph::systemHeader(StringRef Name) {
  auto [Position, IsNew] = SystemHeaders.try_emplace(Name);
  Snapshot::Entry *&Largest = Position->second;
  if (IsNew)
    for (const std::string &Folder : SystemFolders)
      if (Snapshot::Entry *Found = findIn(Folder, Name);
          Found &&
          (!Largest || Found->status().getSize() > Largest->status().getSize()))
        Largest = Found;
  return Largest;
}

/// For the SDK's headers in a submodule or a package that was not fetched.
StringRef IncludeGraph::substituteFor(StringRef Name) {
  StringRef File = path::filename(Name);
  if ((!isRedistributedHeader(File) && !File.starts_with_insensitive("dxgi") &&
       !File.starts_with_insensitive("d3d")) ||
      systemHeader(Name))
    return "";
  Snapshot::Entry *Header = systemHeader(File);
  // Older releases have all of its parts in one file.
  if (!Header && File.starts_with("d3dx12_"))
    Header = systemHeader("d3dx12.h");
  return Header ? path::filename(Header->path()) : "";
}

bool IncludeGraph::isMissing(const Include &I, const File &Includer) {
  return !resolve(I, Includer.Entry->path(), {}) &&
         !systemHeader(withForwardSlashes(I.Name));
}

std::optional<IncludeGraph::Edge> IncludeGraph::infer(const Include &I,
                                                      StringRef Includer) {
  std::string Name = withForwardSlashes(I.Name);
  // What '..' leaves is an include folder that nothing else tells of.
  StringRef End = Name;
  while (End.consume_front("../") || End.consume_front("./"))
    ;
  std::vector<StringRef> Candidates = Repo.endingIn(End);
  // Copies are no rivals, as those that vcpkg installs for each platform.
  const bool HasNamesakes =
      !Candidates.empty() &&
      llvm::any_of(llvm::drop_begin(Candidates), [&](StringRef Path) {
        return Files.text(Path) != Files.text(Candidates.front());
      });
  Edge Result{I.Name.lower(), nearest(Candidates, End, Includer),
              &InferredIncludes::Any, HasNamesakes};
  if (Result.Targets.empty()) {
    Result.Map = nullptr;
    Result.Substitute = substituteFor(Name);
    return Result.Substitute.empty() ? std::nullopt : std::optional(Result);
  }

  const Snapshot::Entry *System = systemHeader(Name);
  if (isRedistributedHeader(Name)) {
    // These only ever grow, so a smaller one is older or a stub.
    llvm::erase_if(Result.Targets, [&](const Snapshot::Entry *Copy) {
      return System && Copy->status().getSize() <= System->status().getSize() &&
             (I.IsAngled || !path::filename(Name).starts_with("d3dx"));
    });
  } else if (System) {
    if (I.IsAngled || isWindowsHeader(Name) || isStandardCHeader(Name))
      Result.Targets.clear();
    Result.Map = I.IsAngled ? nullptr : &InferredIncludes::Quoted;
  }
  return Result;
}

std::optional<IncludeGraph::Edge> IncludeGraph::resolve(const Include &I,
                                                        StringRef Includer,
                                                        const Folders &Own) {
  std::string Name = withForwardSlashes(I.Name);
  Snapshot::Entry *Found =
      I.IsAngled ? nullptr : findIn(path::parent_path(Includer).str(), Name);
  if (!Found)
    Found = findIn(Own, Name);
  return Found ? Edge{"", {Found}} : infer(I, Includer);
}

/// The values of \p Flags, whether joined to them or not.
static std::vector<std::string> valuesOf(const Arguments &Command,
                                         ArrayRef<StringRef> Flags) {
  std::vector<std::string> Values;
  for (size_t I = 1; I < Command.size(); ++I)
    for (StringRef Flag : Flags)
      if (std::optional<StringRef> Value =
              msbuild::takeFlag(Command, I, Flag)) {
        Values.push_back(withForwardSlashes(*Value));
        break;
      }
  return Values;
}

IncludeGraph::Reach IncludeGraph::reach(const Source &S, Inference How) {
  Folders Own = valuesOf(S.Command, {"I", "external:I", "imsvc"});
  for (std::string &Folder : Own)
    Folder = absolutePath(Folder, S.Directory);
  Edges &Cache = Resolved[Own];

  Reach Result;
  llvm::SmallPtrSet<Snapshot::Entry *, 32> Seen;
  auto Visit = [&](Snapshot::Entry *Entry) {
    if (Entry && Seen.insert(Entry).second)
      Result.Files.push_back(&file(*Entry));
  };
  auto Follow = [&](const Edge &E) {
    Snapshot::Entry *Target = nullptr;
    for (Snapshot::Entry *Candidate : E.Targets)
      if (!Target || closeness(Candidate->path(), S.File) >
                         closeness(Target->path(), S.File))
        Target = Candidate;
    if (!E.Substitute.empty())
      Result.Inferred.Substitutes[E.Key] = E.Substitute;
    // A name has one meaning in a source, and the outermost use decides it.
    if (E.Map && How == Inference::Unique && E.HasNamesakes)
      (Result.Inferred.*E.Map).try_emplace(E.Key, nullptr);
    else if (E.Map)
      Target =
          (Result.Inferred.*E.Map).try_emplace(E.Key, Target).first->second;
    Visit(Target);
  };
  Visit(Files.find(S.File));
  for (const std::string &Name : valuesOf(S.Command, {"FI"}))
    if (std::optional<Edge> E = resolve({Name, false}, S.File, Own))
      Follow(*E);
  for (size_t Next = 0; Next < Result.Files.size(); ++Next) {
    const File *From = Result.Files[Next];
    auto [Position, IsNew] = Cache.try_emplace(From);
    if (IsNew)
      for (const Include &I : From->Includes)
        if (std::optional<Edge> E = resolve(I, From->Entry->path(), Own))
          Position->second.push_back(std::move(*E));
    for (const Edge &E : Position->second)
      Follow(E);
  }
  return Result;
}

} // namespace clang::tidy::d3d12::audit
