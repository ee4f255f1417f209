// The compile commands of a Visual Studio solution or project.

#include "tools/audit/msbuild/VisualStudio.h"
#include "tools/audit/msbuild/Commands.h"
#include "tools/audit/msbuild/Configurations.h"
#include "tools/audit/msbuild/Evaluation.h"
#include "tools/audit/msbuild/Shaders.h"
#include "tools/audit/msbuild/Solution.h"
#include "llvm/ADT/StringExtras.h"
#include <deque>

namespace clang::tidy::d3d12::audit {
namespace msbuild {
namespace {

class Reader {
public:
  explicit Reader(Snapshot &Files) : C(Files) {}

  Expected<VisualStudioBuild> read(StringRef Given, StringRef Wanted);

private:
  void addSolution(StringRef Path, StringRef Wanted);
  void addLoneProject(StringRef Path, StringRef Wanted);
  void addProject(StringRef Path, StringRef Configuration, StringRef From);
  void addReferencedProjects();
  void setSolution(StringRef Path);
  void choose(StringRef Path, ArrayRef<Choice> Choices, StringRef Wanted);
  EvaluatedProject evaluateIn(StringRef Path, StringRef Configuration);
  std::vector<std::string> references(const EvaluatedProject &Project);
  bool enter(const EvaluatedProject &Project);
  void writeBuild();

  Context C;
  Table Global;
  VisualStudioBuild Build;
  std::deque<EvaluatedProject> Projects;
  /// All that were met, whether they were read or not.
  llvm::StringSet<> Met;
  /// The project that was being read when the error came up.
  std::string Culprit;
};

} // namespace

static bool isCXXProject(StringRef Path) {
  return Path.ends_with_insensitive(".vcxproj");
}

static std::vector<Choice> configurationsOf(const EvaluatedProject &P) {
  std::vector<Choice> Choices;
  for (const Item &I : P.list("ProjectConfiguration").Items)
    Choices.push_back(
        {I.Identity, StringRef(I.Identity).split('|').second.str()});
  return Choices;
}

/// The platform of the first C++ project that \p S builds in \p Configuration.
static std::string targetOf(const Solution &S, StringRef Configuration) {
  for (const SolutionProject &P : S.Projects)
    if (auto Own = P.configurationIn(Configuration);
        Own && isCXXProject(P.Path))
      return StringRef(*Own).split('|').second.str();
  return "";
}

static std::vector<Choice> configurationsOf(const Solution &S) {
  std::vector<Choice> Choices;
  Choices.reserve(S.Configurations.size());
  for (const std::string &Name : S.Configurations)
    Choices.push_back({Name, targetOf(S, Name)});
  return Choices;
}

void Reader::setSolution(StringRef Path) {
  Global.set("SolutionDir", escape(withSlash(folderOf(Path))));
  Global.set("SolutionExt", escape(extensionOf(Path)));
  Global.set("SolutionFileName", escape(fileNameOf(Path)));
  Global.set("SolutionName", escape(stemOf(Path)));
  Global.set("SolutionPath", escape(Path));
}

void Reader::choose(StringRef Path, ArrayRef<Choice> Choices,
                    StringRef Wanted) {
  if (Choices.empty()) {
    auto [Name, Platform] = Wanted.split('|');
    Build.Configuration = ((Name.empty() ? "Debug" : Name) + "|" +
                           (Platform.empty() ? "x64" : Platform))
                              .str();
  } else if (auto Chosen = chooseConfiguration(Choices, Wanted)) {
    Build.Configuration = *Chosen;
  } else {
    auto Names = llvm::map_range(
        Choices, [](const Choice &Each) { return quote(Each.Name); });
    C.fail(Path, "there is no configuration " + quote(Wanted) +
                     "; the choices are " +
                     llvm::join(llvm::to_vector(Names), ", "));
  }
}

EvaluatedProject Reader::evaluateIn(StringRef Path, StringRef Configuration) {
  Global.set("Configuration", escape(Configuration.split('|').first));
  Global.set("Platform", escape(Configuration.split('|').second));
  EvaluatedProject Project = evaluate(Path, Global, C);
  if (C.failed() && Culprit.empty())
    Culprit = Path;
  return Project;
}

void Reader::addProject(StringRef Path, StringRef Configuration,
                        StringRef From) {
  // Shared items are compiled by the projects that import them.
  if (C.failed() || !Met.insert(Path).second ||
      Path.ends_with_insensitive(".vcxitems"))
    return;
  if (!isCXXProject(Path))
    return C.note(From, "skipped " + quote(fileNameOf(Path)) +
                            ", which is not a C++ project (.vcxproj)");
  if (!C.isFile(Path))
    return C.note(From, "the project " + quote(Path) + " does not exist");
  size_t Notes = C.noteCount();
  EvaluatedProject Project = evaluateIn(Path, Configuration);
  std::vector<Choice> Choices = configurationsOf(Project);
  if (!Choices.empty() && !C.failed()) {
    std::string Closest = closestConfiguration(Choices, Configuration);
    if (!Configuration.equals_insensitive(Closest)) {
      C.keepNotes(Notes);
      C.note(Path, "there is no configuration " + quote(Configuration) +
                       ", so " + quote(Closest) + " is read");
      Project = evaluateIn(Path, Closest);
    }
  }
  Projects.push_back(std::move(Project));
}

void Reader::addSolution(StringRef Path, StringRef Wanted) {
  Solution S = readSolution(Path, C);
  if (C.failed())
    return;
  setSolution(Path);
  choose(Path, configurationsOf(S), Wanted);
  for (const SolutionProject &P : S.Projects) {
    std::optional<std::string> Own = P.configurationIn(Build.Configuration);
    if (Own || !isCXXProject(P.Path))
      addProject(P.Path, Own.value_or(""), Path);
    else if (Met.insert(P.Path).second)
      C.note(Path, "skipped " + quote(fileNameOf(P.Path)) +
                       ", which is not built in " + quote(Build.Configuration));
  }
}

void Reader::addLoneProject(StringRef Path, StringRef Wanted) {
  if (std::optional<std::string> Owner = solutionOf(Path, C.Files))
    setSolution(*Owner);
  // Imports can declare the configurations, so it takes one to learn them.
  choose(Path, {}, Wanted);
  choose(Path, configurationsOf(evaluateIn(Path, Build.Configuration)), Wanted);
  C.keepNotes(0);
  addProject(Path, Build.Configuration, Path);
}

std::vector<std::string> Reader::references(const EvaluatedProject &Project) {
  std::vector<std::string> Paths;
  for (const Item &I : Project.list("ProjectReference").Items)
    Paths.push_back(C.resolve(I.FullPath));
  return Paths;
}

void Reader::addReferencedProjects() {
  // Projects grows meanwhile.
  for (size_t I = 0; I < Projects.size(); ++I) {
    const EvaluatedProject &From = Projects[I];
    std::string Configuration =
        From.property("Configuration") + "|" + From.property("Platform");
    for (const std::string &Path : references(From))
      addProject(Path, Configuration, From.Path);
  }
}

/// Makes notes and errors name \p Project. False once there is an error.
bool Reader::enter(const EvaluatedProject &Project) {
  C.Current = C.load(Project.Path, "Project").value_or(C.Current);
  return !C.failed();
}

void Reader::writeBuild() {
  llvm::StringMap<std::vector<std::string>> Public;
  for (const EvaluatedProject &Project : Projects)
    if (enter(Project))
      Public[Project.Path] = publicFolders(Project, C);
  for (const EvaluatedProject &Project : Projects) {
    if (!enter(Project))
      return;
    std::vector<std::string> Inherited;
    for (const std::string &Reference : references(Project))
      llvm::append_range(Inherited, Public[Reference]);

    addCommands(Project, Inherited, C, Build);
    addShaderHeaders(Project, C, Build.Generated);
  }
}

Expected<VisualStudioBuild> Reader::read(StringRef Given, StringRef Wanted) {
  std::string Path = C.resolve(absolutePath(Given));
  if (isSolution(Path))
    addSolution(Path, Wanted);
  else if (isCXXProject(Path))
    addLoneProject(Path, Wanted);
  else
    C.fail(Path, "not a .sln, .slnx or .vcxproj file");
  addReferencedProjects();
  writeBuild();
  if (!C.failed()) {
    Build.Notes = C.notes();
    return std::move(Build);
  }
  if (StringRef(C.failure()).starts_with(Culprit))
    return createStringError(C.failure());
  return createStringError(Twine(C.failure()) + " (imported by '" + Culprit +
                           "')");
}

} // namespace msbuild

Expected<VisualStudioBuild>
readVisualStudio(StringRef Path, StringRef Configuration, Snapshot &Files) {
  return msbuild::Reader(Files).read(Path, Configuration);
}

} // namespace clang::tidy::d3d12::audit
