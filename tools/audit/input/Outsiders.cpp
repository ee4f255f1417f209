#include "tools/audit/input/Outsiders.h"
#include "tools/audit/input/Authorship.h"
#include "llvm/Support/Path.h"
#include <set>

namespace clang::tidy::d3d12::audit {

namespace path = llvm::sys::path;

Outsiders::Outsiders(const Request &R, const Project &P)
    : WantsAll(R.ThirdParty), Root(P.Root), Submodules(submodulesOf(Root)) {
  std::vector<std::string> Paths = R.Files;
  Paths.emplace_back(".");
  Paths.push_back(P.JournalFolder);
  // To name a folder that only has such code somewhere below is not to name it.
  for (const std::string &Each : Paths) {
    const std::string Path = P.Files->canonical(absolutePath(Each));
    if (std::optional<std::string> Relative = pathBelow(Root, Path);
        Relative && (isForeign(*Relative) || isForeign(*Relative + "/-")))
      Named.push_back(*Relative + "/");
  }

  std::set<std::string> Patterns;
  for (const Unit &U : P.Units)
    Patterns.insert(U.Options.HeaderFilterRegex.value_or(""));
  // Nor does the '.*' that most configurations have name anything.
  for (const std::string &Pattern : Patterns)
    if (llvm::Regex Filter(Pattern);
        !Pattern.empty() && (Pattern == R.HeaderFilter || !Filter.match("-")))
      Filters.push_back(std::move(Filter));
}

bool Outsiders::isForeign(StringRef Relative) const {
  return isThirdPartyPath(Relative, Submodules);
}

bool Outsiders::has(StringRef File) const {
  const std::optional<std::string> Relative = pathBelow(Root, File);
  if (WantsAll || !Relative || !isForeign(*Relative))
    return false;
  auto Names = [&](StringRef Path) {
    return StringRef(*Relative + "/").starts_with(Path);
  };
  // A filter such as '\.h$' picks a kind of file, and not this one.
  const std::string Plain = "-" + path::extension(File).str();
  auto Picks = [&](const llvm::Regex &Filter) {
    return Filter.match(File) && (Filter.match("-") || !Filter.match(Plain));
  };
  return llvm::none_of(Named, Names) && llvm::none_of(Filters, Picks);
}

} // namespace clang::tidy::d3d12::audit
