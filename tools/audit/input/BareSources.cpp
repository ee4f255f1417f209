// Commands for sources that no build describes.

#include "tools/audit/input/BareSources.h"
#include "tools/audit/input/Authorship.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Path.h"
#include <set>

namespace clang::tidy::d3d12::audit {

namespace path = llvm::sys::path;
using File = IncludeGraph::File;

/// What CMake and Visual Studio give to any debug build.
static constexpr StringRef UsualFlags[] = {"cl.exe", "/EHsc", "/MDd", "/DWIN32",
                                           "/D_WINDOWS"};

namespace {
struct Standard {
  StringRef Flag;
  /// How build scripts ask for it, in lower case.
  StringRef Requests;
  StringRef NewHeaders;
};
} // namespace

/// The newest first. Much older code is not valid C++20, so it takes a sign.
static constexpr Standard Standards[] = {
    {"/std:c++latest",
     "c++23,c++latest,cxx_std_23,cxx_standard 23,stdcpplatest",
     "expected,generator,mdspan,print,stacktrace"},
    {"/std:c++20", "c++20,c++2a,cxx20,cxx_std_20,cxx_standard 20,stdcpp20",
     "barrier,bit,compare,concepts,coroutine,format,latch,numbers,ranges,"
     "semaphore,source_location,span,stop_token"}};
static constexpr StringRef DefaultStandard = "/std:c++17";

BareSources::BareSources(const Repository &Repo, IncludeGraph &Graph,
                         Snapshot &Files)
    : Repo(Repo), Graph(Graph), Files(Files) {
  for (StringRef Path : Repo.select(isPrefixHeader))
    PrefixHeaders.try_emplace(path::parent_path(Path), Path);
}

StringRef BareSources::prefixHeaderFor(StringRef Path) const {
  if (kindOf(Path) == FileKind::C || kindOf(Path) == FileKind::ModuleUnit ||
      Repo.isThirdParty(Path))
    return "";
  for (StringRef Folder = path::parent_path(Path); !Folder.empty();
       Folder = path::parent_path(Folder))
    if (StringRef Found = PrefixHeaders.lookup(Folder); !Found.empty())
      return Found;
  return "";
}

std::optional<Candidate> BareSources::toCandidate(StringRef Path) {
  if (!Files.find(Path))
    return std::nullopt;
  Candidate C{{Path.str(), Repo.folder().str(),
               Arguments(std::begin(UsualFlags), std::end(UsualFlags))}};
  auto Reach = [&] {
    C.Reads = Graph.reach(C.Input, IncludeGraph::Inference::Nearest);
  };
  auto Force = [&](StringRef Header, auto IsThere) {
    if (Header.empty() || llvm::any_of(C.Reads.Files, IsThere))
      return;
    C.Input.Command.push_back(("/FI" + Header).str());
    Reach();
  };
  C.Input.Command.emplace_back(kindOf(Path) == FileKind::C ? "/TC" : "/TP");
  Reach();
  Force(prefixHeaderFor(Path),
        [](const File *F) { return isPrefixHeader(F->Entry->path()); });
  // A header may leave this to whoever includes it.
  if (kindOf(Path) == FileKind::Header)
    Force("d3d12.h", [](const File *F) { return F->IncludesComHeader; });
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
                             std::vector<Candidate> &Candidates) {
  size_t First = Candidates.size();
  for (StringRef Path : Repo.select(isSource))
    if (!Taken.contains(Path))
      if (std::optional<Candidate> C = toCandidate(Path))
        Candidates.push_back(std::move(*C));

  llvm::StringSet<> Redundant;
  for (const Candidate &C : Candidates) {
    if (C.Reads.Files.empty() || Redundant.contains(C.Input.File))
      continue;
    std::vector<StringRef> Parts;
    for (const File *F : llvm::drop_begin(C.Reads.Files))
      if (isSource(F->Entry->path()))
        Parts.push_back(F->Entry->path());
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

/// \p Scripts is in lower case.
static StringRef standardOf(ArrayRef<const File *> Code, StringRef Scripts) {
  llvm::StringSet<> Included;
  for (const File *F : Code)
    // A header that is included only where it exists is no sign.
    if (!F->Entry->text().contains("__cplusplus") &&
        !F->Entry->text().contains("__has_include"))
      for (const Include &I : F->Includes)
        Included.insert(I.Name);
  for (const Standard &S : Standards)
    if (llvm::any_of(llvm::split(S.Requests, ','),
                     [&](StringRef R) { return Scripts.contains(R); }) ||
        llvm::any_of(llvm::split(S.NewHeaders, ','),
                     [&](StringRef H) { return Included.contains(H); }))
      return S.Flag;
  return llvm::any_of(Code,
                      [](const File *F) {
                        return kindOf(F->Entry->path()) == FileKind::ModuleUnit;
                      })
             ? std::end(Standards)[-1].Flag
             : DefaultStandard;
}

/// The macros without which little of the Direct3D code in \p C would be seen,
/// and that are left to the build.
static std::vector<StringRef> switchesFor(const Candidate &C) {
  const File &Main = *C.Reads.Files.front();
  if (!Main.Names.Direct3D)
    return {};
  std::vector<StringRef> Macros = switchesOf(Main.Entry->text());
  llvm::erase_if(Macros, [&](StringRef Macro) {
    return Macro.starts_with("_") || Macro == "WIN32" ||
           isForOtherPlatform(Macro) ||
           llvm::any_of(C.Reads.Files, [&](const File *F) {
             return definesMacro(*F->Entry, Macro);
           });
  });
  return Macros;
}

std::vector<std::string>
BareSources::completeCommands(MutableArrayRef<Candidate> All) {
  auto Bare = llvm::make_filter_range(
      All, [](const Candidate &C) { return !C.IsListed && !C.Input.TextOnly; });
  llvm::SetVector<const File *> Code;
  for (const Candidate &C : Bare)
    Code.insert(C.Reads.Files.begin(), C.Reads.Files.end());
  Code.remove_if(
      [&](const File *F) { return Repo.isThirdParty(F->Entry->path()); });
  std::string Scripts;
  for (StringRef Path : Repo.select([&](StringRef Path) {
         return kindOf(Path) == FileKind::BuildScript &&
                !Repo.isThirdParty(Path);
       }))
    Scripts += Files.text(Path).lower();

  StringRef StandardFlag = standardOf(Code.getArrayRef(), Scripts);
  int Unicode = StringRef(Scripts).contains("unicode");
  bool UsesStdMax = false;
  llvm::DenseMap<const File *, int> Votes;
  for (const File *F : Code) {
    StringRef Text = F->Entry->text();
    Unicode += Votes[F] = votesForUnicode(Text);
    UsesStdMax |= Text.contains("::max(") || Text.contains("::min(");
  }

  std::set<std::string> Switches;
  for (Candidate &C : Bare) {
    Arguments &Command = C.Input.Command;
    if (kindOf(C.Input.File) != FileKind::C)
      Command.emplace_back(StandardFlag);
    int Own = 0;
    for (const File *F : C.Reads.Files)
      Own += Votes.lookup(F);
    if ((Own ? Own : Unicode) > 0)
      Command.insert(Command.end(), {"/DUNICODE", "/D_UNICODE"});
    if (UsesStdMax)
      Command.emplace_back("/DNOMINMAX");
    for (StringRef Macro : switchesFor(C))
      Command.push_back("/D" + *Switches.emplace(Macro).first);
  }
  return {Switches.begin(), Switches.end()};
}

} // namespace clang::tidy::d3d12::audit
