#include "tools/audit/analysis/HeaderFilter.h"

namespace clang::tidy::d3d12::audit {

static std::optional<llvm::Regex>
compile(const std::optional<std::string> &Pattern) {
  if (!Pattern || Pattern->empty())
    return std::nullopt;
  return llvm::Regex(*Pattern);
}

HeaderFilter::HeaderFilter(const Unit &U, Snapshot &Files)
    : U(U), Files(Files), Include(compile(U.Options.HeaderFilterRegex)),
      Exclude(compile(U.Options.ExcludeHeaderFilterRegex)) {
  Sources.insert(Files.canonical(U.Input.File));
  for (const std::string &Part : U.Input.Parts)
    Sources.insert(Files.canonical(Part));
}

bool HeaderFilter::passes(StringRef Name) const {
  return Name.empty() ||
         Sources.contains(
             Files.canonical(absolutePath(Name, U.Input.Directory))) ||
         (Include && Include->match(Name) &&
          !(Exclude && Exclude->match(Name)));
}

} // namespace clang::tidy::d3d12::audit
