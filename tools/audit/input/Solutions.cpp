// The Visual Studio solutions and projects of a repository, together.

#include "tools/audit/input/Solutions.h"
#include "tools/audit/input/Database.h"
#include "tools/audit/msbuild/VisualStudio.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/Path.h"
#include <set>

namespace clang::tidy::d3d12::audit {

namespace path = llvm::sys::path;

/// The definitions in the command of \p S that its own text can tell apart.
static std::set<StringRef> testedMacros(const Source &S, Snapshot &Files) {
  std::set<StringRef> Tested;
  for (StringRef Word : S.Command)
    if ((Word.consume_front("/D") || Word.consume_front("-D")) &&
        Files.text(S.File).contains(Word.split('=').first))
      Tested.insert(Word);
  return Tested;
}

Error Solutions::read(StringRef Path) {
  Expected<VisualStudioBuild> Read =
      readVisualStudio(Path, Configuration, Files);
  if (!Read)
    return Read.takeError();
  for (const auto &[Header, Text] : Read->Generated)
    if (!Files.find(Header))
      Files.addFile(Header, Text);

  Solution &New = All.emplace_back(
      Solution{Path.str(), Read->Configuration, {}, std::move(Read->Notes)});
  for (Source &S : toSources(std::move(Read->Commands), Files)) {
    ProjectFolders.insert(S.Directory);
    auto WillDo = [&](const Source &Earlier) {
      return Earlier.File == S.File &&
             testedMacros(Earlier, Files) == testedMacros(S, Files);
    };
    // The sources are in order, so the commands of one follow each other.
    if (Listed.insert(S.File).second ||
        (!New.Sources.empty() && New.Sources.back().File == S.File &&
         llvm::none_of(New.Sources, WillDo)))
      New.Sources.push_back(std::move(S));
  }
  return Error::success();
}

static std::string textOf(StringRef Path) {
  return withForwardSlashes(
      StringRef(expectedToOptional(readText(Path)).value_or("")).lower());
}

std::vector<std::string> Solutions::readAll() {
  std::vector<StringRef> Paths = Repo.select([&](StringRef Path) {
    return (kindOf(Path) == FileKind::Solution ||
            kindOf(Path) == FileKind::VisualStudioProject) &&
           !Repo.isThirdParty(Path);
  });
  auto Rank = [&](StringRef Path) {
    std::string Relative = Repo.relative(Path);
    return std::make_tuple(isForOtherPlatform(Relative),
                           kindOf(Path) != FileKind::Solution,
                           llvm::count(Relative, '/'));
  };
  llvm::sort(Paths, [&](StringRef A, StringRef B) {
    // Of 'Game_2019.sln' and 'Game_2022.sln', the second comes first.
    return Rank(A) == Rank(B) ? A.compare_numeric(B) > 0 : Rank(A) < Rank(B);
  });

  std::vector<std::string> Notes;
  std::string SolutionTexts;
  for (StringRef Path : Paths) {
    if (kindOf(Path) == FileKind::Solution)
      SolutionTexts += textOf(Path);
    else if (ProjectFolders.contains(path::parent_path(Path)) &&
             StringRef(SolutionTexts).contains(path::filename(Path).lower()))
      continue;
    if (Error E = read(Path))
      Notes.push_back("passed over '" + Repo.relative(Path) +
                      "': " + toString(std::move(E)));
  }
  return Notes;
}

llvm::StringSet<> Solutions::mentioned() const {
  llvm::StringSet<> Found = Listed;
  std::vector<StringRef> Sources = Repo.select(isSource);
  auto AddMatches = [&](StringRef Item, StringRef Folder) {
    SmallString<256> Wanted(absolutePath(Item, Folder));
    path::remove_dots(Wanted, /*remove_dot_dot=*/true);
    if (!Item.contains('*')) {
      if (Snapshot::Entry *File = Files.find(Wanted))
        Found.insert(File->path());
      return;
    }
    std::string Pattern = withForwardSlashes(Wanted.str().lower());
    for (size_t At; (At = Pattern.find("**/")) != std::string::npos;)
      Pattern.replace(At, strlen("**/"), "*");
    if (auto Glob = expectedToOptional(llvm::GlobPattern::create(Pattern)))
      for (StringRef Path : Sources)
        if (Glob->match(withForwardSlashes(Path.lower())))
          Found.insert(Path);
  };
  for (StringRef Project : Repo.select([&](StringRef Path) {
         return kindOf(Path) == FileKind::VisualStudioProject &&
                ProjectFolders.contains(path::parent_path(Path));
       })) {
    std::string Text = textOf(Project);
    for (StringRef Value : llvm::split(Text, '"'))
      for (StringRef Item : llvm::split(Value, ';'))
        if (isSource(Item))
          AddMatches(Item, path::parent_path(Project));
  }
  return Found;
}

} // namespace clang::tidy::d3d12::audit
