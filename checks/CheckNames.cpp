#include "checks/CheckNames.h"
#include "clang-tidy/GlobList.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::d3d12 {

static constexpr StringRef Prefix = "d3d12";

const CheckInfo *checkNamed(StringRef Name) {
  const CheckInfo *Found = llvm::find_if(
      AllChecks, [&](const CheckInfo &Each) { return Each.Name == Name; });
  return Found == std::end(AllChecks) ? nullptr : Found;
}

bool contains(CheckSet Checks, StringRef Name) {
  const CheckInfo *Info = checkNamed(Name);
  return Info && Checks[Info - AllChecks];
}

CheckSet enabledChecks(StringRef Globs, StringRef Override) {
  const std::string All =
      ((Globs.contains(Prefix) ? Globs : "*") + "," + Override).str();
  const GlobList List(All);
  CheckSet Enabled;
  for (const auto &[Index, Each] : llvm::enumerate(AllChecks))
    Enabled[Index] = List.contains(Each.Name);
  return Enabled;
}

static llvm::Error checkGlob(StringRef Glob) {
  if (!Glob.starts_with_insensitive(Prefix) ||
      enabledChecks("-d3d12*", Glob).any())
    return llvm::Error::success();
  const CheckInfo &Nearest =
      *llvm::min_element(AllChecks, [&](auto &A, auto &B) {
        return Glob.edit_distance(A.Name) < Glob.edit_distance(B.Name);
      });
  return llvm::createStringError("there is no check '" + Glob +
                                 "'; did you mean '" + Nearest.Name + "'?");
}

llvm::Error checkSpelling(const ClangTidyOptions &Options) {
  SmallVector<StringRef> Globs;
  if (Options.Checks)
    llvm::SplitString(*Options.Checks, Globs, ",\n");
  for (const auto &Entry : Options.CheckOptions)
    Globs.push_back(Entry.getKey().split('.').first);
  for (StringRef Glob : Globs)
    if (llvm::Error E = checkGlob(Glob.trim().ltrim("- ")))
      return E;
  return llvm::Error::success();
}

} // namespace clang::tidy::d3d12
