// An evaluated project: its properties, item definitions and items.

#include "tools/audit/msbuild/EvaluatedProject.h"
#include "tools/audit/msbuild/Context.h"

namespace clang::tidy::d3d12::audit::msbuild {

namespace {

struct WellKnown {
  StringRef Name;
  StringRef (*Get)(const Item &);
};

} // namespace

static StringRef folderPart(StringRef Path) {
  return Path.drop_back(fileNameOf(Path).size());
}

static StringRef rootPart(StringRef Path) {
  return Path.take_front(Path.find('/') + 1);
}

static constexpr WellKnown WellKnownMetadata[] = {
    {"Identity", [](const Item &I) -> StringRef { return I.Identity; }},
    {"FullPath", [](const Item &I) -> StringRef { return I.FullPath; }},
    {"RecursiveDir", [](const Item &I) -> StringRef { return I.RecursiveDir; }},
    {"Filename", [](const Item &I) { return stemOf(I.Identity); }},
    {"Extension", [](const Item &I) { return extensionOf(I.Identity); }},
    {"RelativeDir", [](const Item &I) { return folderPart(I.Identity); }},
    {"RootDir", [](const Item &I) { return rootPart(I.FullPath); }},
    {"Directory",
     [](const Item &I) {
       return folderPart(I.FullPath).substr(rootPart(I.FullPath).size());
     }},
};

static std::optional<std::string> wellKnown(const Item &I, StringRef Name) {
  for (const WellKnown &Known : WellKnownMetadata)
    if (Name.equals_insensitive(Known.Name))
      return escape(Known.Get(I));
  return std::nullopt;
}

bool isWellKnown(StringRef Name) { return wellKnown({}, Name).has_value(); }

std::string replaceMetadata(
    StringRef Text, size_t Limit,
    llvm::function_ref<std::optional<std::string>(StringRef Name)> Lookup) {
  std::string Result;
  for (size_t At;
       Result.size() <= Limit && (At = Text.find("%(")) != StringRef::npos;) {
    Result += Text.take_front(At);
    Text = Text.substr(At + 2);
    StringRef Rest = Text.ltrim(), Name;
    do {
      Name = leadingName(Rest);
      Rest = Rest.substr(Name.size()).ltrim();
    } while (Rest.consume_front("."));
    std::optional<std::string> Value =
        Rest.consume_front(")") ? Lookup(Name) : std::nullopt;
    if (Value)
      Text = Rest;
    Result += Value.value_or("%(");
  }
  return Result += Text;
}

std::string ItemList::escaped(const Item &I, StringRef Name) const {
  if (std::optional<std::string> Known = wellKnown(I, Name))
    return *Known;
  if (const std::string *Own = I.Metadata.find(Name))
    return *Own;
  const std::string *Default = Definition.find(Name);
  // A definition's "%(Filename)" can only be filled in now.
  return Default ? replaceMetadata(*Default, MaxValueBytes,
                                   [&](StringRef N) { return wellKnown(I, N); })
                 : "";
}

std::string ItemList::value(const Item &I, StringRef Name) const {
  return unescape(StringRef(escaped(I, Name)).trim());
}

std::string EvaluatedProject::property(StringRef Name) const {
  const std::string *Value = Properties.find(Name);
  return Value ? unescape(StringRef(*Value).trim()) : "";
}

const ItemList &EvaluatedProject::list(StringRef Type) const {
  static const ItemList None;
  auto Found = Lists.find(Type.lower());
  return Found == Lists.end() ? None : Found->second;
}

} // namespace clang::tidy::d3d12::audit::msbuild
