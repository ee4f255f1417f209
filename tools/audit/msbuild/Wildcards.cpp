// Paths with '*', '?' and '**'.

#include "tools/audit/msbuild/Wildcards.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include <deque>
#include <set>

namespace clang::tidy::d3d12::audit::msbuild {

namespace fs = llvm::sys::fs;

/// Matches characters against '*', or folders against "**". Only the last star
/// is ever tried again, which keeps the time from being exponential.
template <typename Patterns, typename Values, typename Star, typename Equal>
static bool matchSequence(const Patterns &Pattern, const Values &Value,
                          Star Any, Equal Same) {
  size_t P = 0, V = 0, AfterStar = 0, Swallowed = 0;
  while (V < Value.size()) {
    if (P < Pattern.size() && Pattern[P] == Any) {
      AfterStar = ++P;
      Swallowed = V;
    } else if (P < Pattern.size() && Same(Pattern[P], Value[V])) {
      ++P;
      ++V;
    } else if (AfterStar) {
      P = AfterStar;
      V = ++Swallowed;
    } else {
      return false;
    }
  }
  while (P < Pattern.size() && Pattern[P] == Any)
    ++P;
  return P == Pattern.size();
}

static bool matchName(StringRef Pattern, StringRef Name) {
  return Pattern == "*.*" ||
         matchSequence(Pattern, Name, '*', [](char P, char C) {
           return P == '?' || P == llvm::toLower(C);
         });
}

StringRef fixedFolder(StringRef Pattern) {
  return Pattern.take_front(
      Pattern.find_last_of("/\\", Pattern.find_first_of("*?")) + 1);
}

Wildcard::Wildcard(StringRef Pattern)
    : Pattern(Pattern), Fixed(fixedFolder(Pattern).count('/')) {
  for (StringRef Part : llvm::split(Pattern, '/'))
    Parts.push_back(Part.lower());
}

bool Wildcard::matches(StringRef FullPath) const {
  SmallVector<StringRef, 16> Names;
  FullPath.split(Names, '/');
  return matchSequence(Parts, Names, "**", matchName);
}

std::vector<std::string> Wildcard::list(Context &C, size_t &Listed) const {
  StringRef Base = fixedFolder(Pattern);
  size_t Recursion = llvm::find(Parts, "**") - Parts.begin();
  if (Recursion < Parts.size() && Fixed == 1)
    C.fail("the wildcard " + quote(Pattern) +
           " covers the whole disk; is a property before it not set?");
  std::vector<std::string> Found;
  std::string Start = C.resolve(Base);
  // Links can lead in a circle.
  std::set<fs::UniqueID> Seen;
  std::deque<std::string> Folders{""};
  for (; !Folders.empty() && !C.failed(); Folders.pop_front()) {
    const std::string &Below = Folders.front();
    std::string Folder = withSlash(Start) + Below;
    size_t Part = Fixed + StringRef(Below).count('/');
    if (fs::UniqueID ID; fs::getUniqueID(Folder, ID) || !Seen.insert(ID).second)
      continue;
    std::error_code EC;
    for (fs::directory_iterator I(Folder, EC), End;
         !EC && I != End && C.spend(Pattern.size()); I.increment(EC)) {
      if (++Listed > MaxListed)
        C.fail("with " + quote(Pattern) +
               ", wildcards cover more files than the limit of " +
               Twine(MaxListed));
      StringRef Name = fileNameOf(I->path());
      std::string Path = Below + Name.str();
      if (I->type() == fs::file_type::regular_file ||
          !fs::is_directory(I->path())) {
        if (matches(Base.str() + Path))
          Found.push_back(std::move(Path));
      } else if (Part >= Recursion ||
                 (Part + 1 < Parts.size() && matchName(Parts[Part], Name))) {
        Folders.push_back(Path + "/");
      }
    }
  }
  llvm::sort(Found);
  return Found;
}

} // namespace clang::tidy::d3d12::audit::msbuild
