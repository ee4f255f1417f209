// Chooses among configurations such as "Debug|x64".

#include "tools/audit/msbuild/Configurations.h"
#include "llvm/ADT/STLExtras.h"

namespace clang::tidy::d3d12::audit::msbuild {

/// Parts of names, best first.
static constexpr StringRef Platforms[] = {
    "desktop.x64", "x64", "win64", "amd64", "64", "any", "mixed"};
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

std::string closestConfiguration(ArrayRef<std::string> Choices,
                                 StringRef Wanted) {
  auto Distance = [Asked = Wanted.split('|')](StringRef Choice) {
    auto [Name, Platform] = Choice.split('|');
    // Of "Debug DX11" and "Debug DX12", the second has the code to check.
    return std::tuple(!Name.equals_insensitive(Asked.first.trim()),
                      !isSamePlatform(Platform, Asked.second.trim()),
                      rank(Platform, "x64", Platforms),
                      rank(Name, "Debug", Names), !Name.contains("12"),
                      Name.size());
  };
  return *llvm::min_element(Choices, [&](StringRef A, StringRef B) {
    return Distance(A) < Distance(B);
  });
}

std::optional<std::string> chooseConfiguration(ArrayRef<std::string> Choices,
                                               StringRef Wanted) {
  auto [Name, Platform] = Wanted.split('|');
  std::vector<std::string> Fitting;
  for (StringRef Choice : Choices)
    if ((Name.empty() ||
         Choice.split('|').first.equals_insensitive(Name.trim())) &&
        (Platform.empty() ||
         isSamePlatform(Choice.split('|').second, Platform.trim())))
      Fitting.push_back(Choice.str());
  if (Fitting.empty())
    return std::nullopt;
  return closestConfiguration(Fitting, Wanted);
}

} // namespace clang::tidy::d3d12::audit::msbuild
