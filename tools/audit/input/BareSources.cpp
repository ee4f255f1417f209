// Commands for sources that no build describes.

#include "tools/audit/input/BareSources.h"
#include "checks/model/Names.h"
#include "tools/audit/input/Authorship.h"
#include "tools/audit/input/BuildScripts.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::d3d12::audit {

namespace path = llvm::sys::path;
using File = IncludeGraph::File;

/// What CMake and Visual Studio give to any debug build.
static constexpr StringRef UsualFlags[] = {"cl.exe", "/EHsc", "/MDd", "/DWIN32",
                                           "/D_WINDOWS"};

BareSources::BareSources(const Repository &Repo, IncludeGraph &Graph,
                         Snapshot &Files)
    : Repo(Repo), Graph(Graph), Files(Files) {
  for (StringRef Path : Repo.select(isPrefixHeader))
    PrefixHeaders.try_emplace(path::parent_path(Path), 1, Path.str());
  for (StringRef Path : buildScriptsOf(Repo)) {
    const StringRef Folder = path::parent_path(Path);
    std::vector<std::string> Headers =
        prefixHeadersIn(Files.text(Path), Folder, /*Target=*/"", Files);
    for (std::string &Header : Headers)
      Header = StringRef(Header).trim("<\">").str();
    if (!Headers.empty())
      PrefixHeaders[Folder] = std::move(Headers);
    MayBeMinGW |= containsAny(Files.text(Path), {"mingw", "g++"});
  }
}

ArrayRef<std::string> BareSources::prefixHeadersFor(StringRef Path) const {
  if (kindOf(Path) == FileKind::C || kindOf(Path) == FileKind::ModuleUnit ||
      Repo.isThirdParty(Path))
    return {};
  for (StringRef Folder = path::parent_path(Path); !Folder.empty();
       Folder = path::parent_path(Folder))
    if (auto Found = PrefixHeaders.find(Folder); Found != PrefixHeaders.end())
      return Found->second;
  return {};
}

std::optional<Candidate> BareSources::toCandidate(StringRef Path) {
  if (!Files.find(Path))
    return std::nullopt;
  Candidate C{{Path.str(), Repo.folder().str(),
               Arguments(std::begin(UsualFlags), std::end(UsualFlags))}};
  C.IsForOtherPlatform = isForOtherPlatform(Repo.relative(Path));
  if (MayBeMinGW)
    C.Input.Command.push_back(("/D" + MayBeMinGWMacro).str());
  auto Reach = [&] {
    C.Reads = Graph.reach(C.Input, IncludeGraph::Inference::Nearest);
  };
  auto Force = [&](ArrayRef<std::string> Headers, auto IsThere) {
    if (Headers.empty() || llvm::any_of(C.Reads.Files, IsThere))
      return;
    for (const std::string &Header : Headers)
      C.Input.Command.push_back("/FI" + Header);
    C.Input.Command.push_back(("/D" + GuessedPrefixMacro).str());
    Reach();
  };
  C.Input.Command.emplace_back(kindOf(Path) == FileKind::C ? "/TC" : "/TP");
  Reach();
  const ArrayRef<std::string> Prefix = prefixHeadersFor(Path);
  Force(Prefix, [&](const File *F) {
    return isPrefixHeader(F->Entry->path()) ||
           (Prefix.size() == 1 &&
            path::filename(F->Entry->path()) == path::filename(Prefix.front()));
  });
  // A header may leave this to whoever includes it.
  if (kindOf(Path) == FileKind::Header)
    Force({"d3d12.h"}, [](const File *F) { return F->IncludesComHeader; });
  return C;
}

/// Whether it only lists sources that could as well be compiled one by one.
static bool isAmalgamation(const Candidate &C) {
  return !C.Reads.Files.front()->Entry->text().contains('{') &&
         llvm::all_of(C.Reads.Files, [](const File *F) {
           return !isSource(F->Entry->path()) || !F->Includes.empty();
         });
}

void BareSources::addSources(const llvm::StringSet<> &Taken,
                             llvm::function_ref<bool(StringRef)> IsForeign,
                             std::vector<Candidate> &Candidates) {
  size_t First = Candidates.size();
  for (StringRef Path : Repo.select([&](StringRef Each) {
         return isSource(Each) && !Taken.contains(Each);
       }))
    if (IsForeign(Path))
      Candidates.push_back({{Path.str(),
                             Repo.folder().str(),
                             {"cl.exe"},
                             "",
                             /*TextOnly=*/true}});
    else if (std::optional<Candidate> C = toCandidate(Path))
      Candidates.push_back(std::move(*C));

  llvm::StringSet<> Redundant;
  for (Candidate &C : Candidates) {
    if (C.Reads.Files.empty() || Redundant.contains(C.Input.File))
      continue;
    std::vector<std::string> &Parts = C.Input.Parts;
    for (const File *F : llvm::drop_begin(C.Reads.Files))
      if (isSource(F->Entry->path()))
        Parts.push_back(F->Entry->path().str());
    if (!Parts.empty() && !C.IsListed && isAmalgamation(C))
      Redundant.insert(C.Input.File);
    else
      Redundant.insert(Parts.begin(), Parts.end());
  }
  Candidates.erase(std::remove_if(Candidates.begin() + First, Candidates.end(),
                                  [&](const Candidate &C) {
                                    return Redundant.contains(C.Input.File);
                                  }),
                   Candidates.end());
}

void BareSources::addHeaders(std::vector<Candidate> &Candidates) {
  llvm::DenseSet<const File *> Read;
  for (const Candidate &C : Candidates)
    if (!C.Input.TextOnly)
      Read.insert(C.Reads.Files.begin(), C.Reads.Files.end());

  std::vector<Candidate> Headers;
  for (StringRef Path : Repo.select(
           [](StringRef Path) { return kindOf(Path) == FileKind::Header; })) {
    Snapshot::Entry *Entry = Files.find(Path);
    if (!Entry || Repo.isThirdParty(Path) || isRedistributedHeader(Path) ||
        isGeneratedSdkHeader(Entry->text()))
      continue;
    if (const File &Header = Graph.file(*Entry);
        Header.Names.Direct3D && !Read.contains(&Header))
      Headers.push_back(*toCandidate(Path));
  }
  // A header reaches more than any that it includes.
  llvm::sort(Headers, [](const Candidate &A, const Candidate &B) {
    return std::make_pair(B.Reads.Files.size(), StringRef(A.Input.File)) <
           std::make_pair(A.Reads.Files.size(), StringRef(B.Input.File));
  });
  for (Candidate &C : Headers)
    if (!Read.contains(C.Reads.Files.front())) {
      Read.insert(C.Reads.Files.begin(), C.Reads.Files.end());
      Candidates.push_back(std::move(C));
    }
}

} // namespace clang::tidy::d3d12::audit
