// Chooses among configurations such as "Debug|x64".

#include "tools/audit/msbuild/Configurations.h"
#include "llvm/ADT/STLExtras.h"

namespace clang::tidy::d3d12::audit::msbuild {

/// Parts of names, best first.
static constexpr StringRef Platforms[] = {"desktop.x64", "x64", "win64",
                                          "amd64", "64"};
static constexpr StringRef Names[] = {"debug", "dbg", "dev"};

static size_t rank(StringRef Name, StringRef Best, ArrayRef<StringRef> Parts) {
  if (Name.equals_insensitive(Best))
    return 0;
  const auto *Found = llvm::find_if(
      Parts, [&](StringRef Part) { return Name.contains_insensitive(Part); });
  return Found - Parts.begin() + 1;
}

/// Solutions say "x86" where projects say "Win32".
static bool isSamePlatform(StringRef A, StringRef B) {
  auto Usual = [](StringRef Name) {
    return Name.equals_insensitive("x86") ? "win32" : Name.lower();
  };
  return Usual(A) == Usual(B);
}

std::string closestConfiguration(ArrayRef<Choice> Choices, StringRef Wanted) {
  auto Distance = [Asked = Wanted.split('|')](const Choice &C) {
    auto [Name, Platform] = StringRef(C.Name).split('|');
    // Of "Debug DX11" and "Debug DX12", the second has the code to check.
    return std::tuple(!Name.equals_insensitive(Asked.first.trim()),
                      !isSamePlatform(Platform, Asked.second.trim()),
                      C.Target.empty(), rank(C.Target, "x64", Platforms),
                      rank(Name, "Debug", Names), !Name.contains("12"),
                      rank(Platform, "x64", Platforms), Name.size());
  };
  return llvm::min_element(Choices,
                           [&](const Choice &A, const Choice &B) {
                             return Distance(A) < Distance(B);
                           })
      ->Name;
}

std::optional<std::string> chooseConfiguration(ArrayRef<Choice> Choices,
                                               StringRef Wanted) {
  auto [WantedName, WantedPlatform] = Wanted.split('|');
  std::vector<Choice> Fitting;
  for (const Choice &C : Choices) {
    auto [Name, Platform] = StringRef(C.Name).split('|');
    if ((WantedName.empty() || Name.equals_insensitive(WantedName.trim())) &&
        (WantedPlatform.empty() ||
         isSamePlatform(Platform, WantedPlatform.trim())))
      Fitting.push_back(C);
  }
  if (Fitting.empty())
    return std::nullopt;
  return closestConfiguration(Fitting, Wanted);
}

} // namespace clang::tidy::d3d12::audit::msbuild
