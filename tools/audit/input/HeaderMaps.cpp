// Telling Clang which file an #include means.

#include "tools/audit/input/HeaderMaps.h"
#include "clang/Lex/HeaderMapTypes.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::d3d12::audit {

using Names = InferredIncludes::Names;

static bool agree(const Names &Group, const Names &Added) {
  return llvm::all_of(Added, [&](const auto &Name) {
    auto Known = Group.find(Name.first());
    return Known == Group.end() || Known->second == Name.second;
  });
}

void HeaderMaps::add(Source &S, const InferredIncludes &Inferred) {
  auto Match = llvm::find_if(Groups, [&](const Group &G) {
    return agree(G.Inferred.Any, Inferred.Any) &&
           agree(G.Inferred.Quoted, Inferred.Quoted);
  });
  Group &G = Match == Groups.end() ? Groups.emplace_back() : *Match;
  for (const auto &Name : Inferred.Any)
    G.Inferred.Any[Name.first()] = Name.second;
  for (const auto &Name : Inferred.Quoted)
    G.Inferred.Quoted[Name.first()] = Name.second;
  for (const auto &Name : Inferred.Substitutes)
    G.Inferred.Substitutes[Name.first()] = Name.second;
  G.Members.push_back(&S);
}

static unsigned hashOfKey(StringRef Name) {
  constexpr unsigned Factor = 13;
  unsigned Hash = 0;
  for (char C : Name)
    Hash += llvm::toLower(C) * Factor;
  return Hash;
}

/// Clang reads this format, but its libraries cannot write it.
static std::string serialize(const std::map<std::string, StringRef> &Paths) {
  std::vector<HMapBucket> Buckets(llvm::NextPowerOf2(2 * Paths.size()));
  std::string Strings(1, '\0');
  auto Add = [&](StringRef Text) {
    auto Offset = static_cast<uint32_t>(Strings.size());
    Strings.append(Text).push_back('\0');
    return Offset;
  };
  for (const auto &[Name, Path] : Paths) {
    size_t Slot = hashOfKey(Name);
    while (Buckets[Slot % Buckets.size()].Key != HMAP_EmptyBucketKey)
      ++Slot;
    Buckets[Slot % Buckets.size()] = {Add(Name), Add(Path), Add("")};
  }
  size_t BucketBytes = Buckets.size() * sizeof(HMapBucket);
  HMapHeader Header{};
  Header.Magic = HMAP_HeaderMagicNumber;
  Header.Version = HMAP_HeaderVersion;
  Header.StringsOffset = sizeof(Header) + BucketBytes;
  Header.NumEntries = Paths.size();
  Header.NumBuckets = Buckets.size();
  return std::string(reinterpret_cast<char *>(&Header), sizeof(Header)) +
         std::string(reinterpret_cast<char *>(Buckets.data()), BucketBytes) +
         Strings;
}

using Table = std::map<std::string, StringRef>;

static void addTo(Table &Paths, StringRef Name, StringRef Path) {
  // Which of the two Clang asks for depends on the host.
  Paths[Name.str()] = Path;
  Paths[withForwardSlashes(Name)] = Path;
}

static Table tableOf(const Names &Map) {
  Table Paths;
  for (const auto &Name : Map)
    if (Name.second)
      addTo(Paths, Name.first(), Name.second->path());
  return Paths;
}

void HeaderMaps::finish(Snapshot &Files) {
  for (size_t I = 0; I < Groups.size(); ++I) {
    const Group &G = Groups[I];
    auto Write = [&](const Table &Paths, StringRef Kind, StringRef Flag) {
      if (Paths.empty())
        return;
      std::string Path = Snapshot::memoryPath(Kind + "-" + Twine(I) + ".hmap");
      Files.addFile(Path, serialize(Paths));
      for (Source *S : G.Members)
        S->Command.push_back(Flag.str() + Path);
    };
    Table Any = tableOf(G.Inferred.Any);
    // With a relative path, Clang goes on to look for that in the other
    // folders.
    for (const auto &Name : G.Inferred.Substitutes)
      addTo(Any, Name.first(), Name.second);
    Write(Any, "includes", "-I");
    Write(tableOf(G.Inferred.Quoted), "quoted", "/clang:-iquote");
  }
}

} // namespace clang::tidy::d3d12::audit
