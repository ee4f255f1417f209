// Solutions, in the formats .sln and .slnx.

#include "tools/audit/msbuild/Solution.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

namespace clang::tidy::d3d12::audit::msbuild {

using Kind = SolutionProject::Rule::Kind;

std::optional<std::string>
SolutionProject::configurationIn(StringRef Configuration) const {
  auto Fits = [](StringRef Pattern, StringRef Name) {
    return Pattern.empty() || Pattern == "*" ||
           Pattern.equals_insensitive(Name);
  };
  auto [Name, Platform] = Configuration.split('|');
  std::map<Kind, StringRef> Values{
      {Kind::Name, Name}, {Kind::Platform, Platform}, {Kind::Build, "true"}};
  for (const Rule &R : Rules)
    if (auto For = StringRef(R.For).split('|');
        Fits(For.first, Name) && Fits(For.second, Platform))
      Values[R.Sets] = R.Value;
  if (toBool(Values[Kind::Build]) == false)
    return std::nullopt;
  return (Values[Kind::Name] + "|" + Values[Kind::Platform]).str();
}

static void limitConfigurations(size_t Count, StringRef Path, Context &C) {
  if (Count > MaxConfigurations)
    C.fail(Path,
           "more configurations than the limit of " + Twine(MaxConfigurations));
}

namespace {

class SlnReader {
public:
  SlnReader(StringRef Path, Context &C) : Path(Path), C(C) {}
  Solution read(StringRef Text);

private:
  void readProject(StringRef Line);
  void readMapping(StringRef Key, StringRef Value);

  StringRef Path;
  Context &C;
  Solution Result;
  size_t LineNumber = 0;
  /// Positions in Result.Projects, by GUID in lower case.
  llvm::StringMap<size_t> Positions;
};

} // namespace

/// Project("{type}") = "name", "path", "{GUID}"
void SlnReader::readProject(StringRef Line) {
  constexpr StringRef FolderType = "{2150E333-8FDC-42A3-9474-1A3956D46DE8}";
  SmallVector<StringRef, 9> Parts;
  Line.split(Parts, '"', /*MaxSplit=*/8);
  if (Parts.size() < 9)
    return C.fail((Path + ":" + Twine(LineNumber)).str(),
                  "malformed project entry");
  if (Parts[1].equals_insensitive(FolderType))
    return;
  Positions[Parts[7].lower()] = Result.Projects.size();
  Result.Projects.push_back({C.resolve(Parts[5], folderOf(Path)), {}});
}

/// {GUID}.Debug|x86.ActiveCfg = Debug|Win32
void SlnReader::readMapping(StringRef Key, StringRef Value) {
  auto [Guid, For] = Key.split('.');
  auto Position = Positions.find(Guid.lower());
  if (Position == Positions.end())
    return;
  auto &Rules = Result.Projects[Position->second].Rules;
  if (Rules.empty())
    Rules.push_back({Kind::Build, "", "false"});
  if (For.consume_back(".Build.0")) {
    Rules.push_back({Kind::Build, For.str(), "true"});
  } else if (For.consume_back(".ActiveCfg")) {
    Rules.push_back({Kind::Name, For.str(), Value.split('|').first.str()});
    Rules.push_back({Kind::Platform, For.str(), Value.split('|').second.str()});
  }
}

Solution SlnReader::read(StringRef Text) {
  if (!Text.contains("Microsoft Visual Studio Solution File"))
    C.fail(Path, "not a Visual Studio solution: its header line is missing");
  StringRef Section, Unclosed;
  for (StringRef Line : llvm::split(Text, '\n')) {
    ++LineNumber;
    Line = Line.trim();
    auto [Key, Value] = Line.split('=');
    if (Line.starts_with("<<<<<<<")) {
      C.fail((Path + ":" + Twine(LineNumber)).str(),
             "unresolved merge conflict");
    } else if (Line.starts_with("Project(")) {
      Unclosed = "EndProject";
      readProject(Line);
    } else if (Line == "Global") {
      Unclosed = "EndGlobal";
    } else if (Line == Unclosed) {
      Unclosed = "";
    } else if (Line.consume_front("GlobalSection(")) {
      Section = Line.split(')').first;
    } else if (Line == "EndGlobalSection") {
      Section = "";
    } else if (Section == "SolutionConfigurationPlatforms") {
      if (Key.contains('|'))
        Result.Configurations.push_back(Key.trim().str());
    } else if (Section == "ProjectConfigurationPlatforms") {
      readMapping(Key.trim(), Value.trim());
    }
  }
  if (!Unclosed.empty())
    C.fail(Path, "the file ends before " + quote(Unclosed));
  limitConfigurations(Result.Configurations.size(), Path, C);
  return std::move(Result);
}

static SolutionProject readSlnxProject(Element E, Context &C) {
  static constexpr std::pair<StringRef, Kind> Kinds[] = {
      {"BuildType", Kind::Name},
      {"Platform", Kind::Platform},
      {"Build", Kind::Build}};
  if (E.attribute("Path").empty())
    C.fail("'Project' has no 'Path'");
  SolutionProject Project{
      C.resolve(E.attribute("Path"), folderOf(E.File->Path)),
      {{Kind::Platform, "*|x86", "Win32"},
       {Kind::Platform, "*|Any CPU", "x64"}}};
  for (Element Rule : E.children())
    for (auto [Name, Sets] : Kinds)
      if (Rule.name() == Name)
        Project.Rules.push_back({Sets, Rule.attribute("Solution").str(),
                                 Rule.attribute("Project").str()});
  return Project;
}

static void readSlnxFolder(Element Folder, Solution &Result, Context &C) {
  Context::Level Nested(C, "folders");
  for (Element E : Folder.children()) {
    C.Current = E;
    if (C.failed())
      return;
    if (E.name() == "Folder")
      readSlnxFolder(E, Result, C);
    else if (E.name() == "Project")
      Result.Projects.push_back(readSlnxProject(E, C));
  }
}

static Solution readSlnx(Element Root, Context &C) {
  auto Declared = [&](const char *Tag, const std::vector<StringRef> &Default) {
    std::vector<StringRef> Names;
    for (pugi::xml_node N : Root.Node.child("Configurations").children(Tag))
      Names.emplace_back(N.attribute("Name").value());
    return Names.empty() ? Default : Names;
  };
  Solution Result;
  C.Current = Root;
  std::vector<StringRef> Names = Declared("BuildType", {"Debug", "Release"}),
                         Platforms = Declared("Platform", {"Any CPU"});
  limitConfigurations(Names.size() * Platforms.size(), Root.File->Path, C);
  for (size_t I = 0; I < Names.size() && !C.failed(); ++I)
    for (StringRef Platform : Platforms)
      if (C.spend(Names[I].size() + Platform.size()))
        Result.Configurations.push_back((Names[I] + "|" + Platform).str());
  readSlnxFolder(Root, Result, C);
  return Result;
}

bool isSolution(StringRef Path) {
  return Path.ends_with_insensitive(".sln") ||
         Path.ends_with_insensitive(".slnx");
}

Solution readSolution(StringRef Path, Context &C) {
  if (Path.ends_with_insensitive(".sln"))
    return SlnReader(Path, C).read(C.read(Path).value_or(""));
  std::optional<Element> Root = C.load(Path, "Solution");
  return Root ? readSlnx(*Root, C) : Solution();
}

std::optional<std::string> solutionOf(StringRef Path, Snapshot &Files) {
  for (StringRef Folder = folderOf(Path); !Folder.empty();
       Folder = folderOf(Folder)) {
    std::vector<std::string> Candidates;
    std::error_code EC;
    for (llvm::sys::fs::directory_iterator I(Folder, EC), End; !EC && I != End;
         I.increment(EC))
      if (isSolution(I->path()))
        Candidates.push_back(fullPath(I->path(), ""));
    llvm::sort(Candidates);
    for (const std::string &Candidate : Candidates) {
      // The user did not ask for this file, so its faults are not errors.
      Context Own(Files);
      for (const SolutionProject &P : readSolution(Candidate, Own).Projects)
        if (P.Path == Path)
          return Candidate;
    }
    if (Files.find(fullPath(".git", Folder)))
      break;
  }
  return std::nullopt;
}

} // namespace clang::tidy::d3d12::audit::msbuild
