// Evaluates a project file in MSBuild's order of passes.

#include "tools/audit/msbuild/Evaluation.h"
#include "tools/audit/msbuild/Conditions.h"
#include "tools/audit/msbuild/Items.h"
#include "tools/audit/msbuild/Toolset.h"
#include "tools/audit/msbuild/Wildcards.h"

namespace clang::tidy::d3d12::audit::msbuild {

namespace {

class Evaluator {
public:
  Evaluator(EvaluatedProject &Project, const Table &Global, Context &C)
      : Project(Project), Global(Global), C(C), Values(C, Project) {}

  void run();

private:
  void readFile(StringRef Path, std::optional<StringRef> BuiltIn);
  void readChildren(Element Parent);
  void readProperties(Element Group);
  void readImportGroup(Element Group);
  void readImport(Element Import);
  void importFile(StringRef Path);
  void readChoose(Element Choose);
  void readTarget(Element Target);
  void deferDefinitions(Element Group) { DefinitionGroups.push_back(Group); }
  void deferItems(Element Group) { ItemGroups.push_back(Group); }
  void ignore(Element) {}
  void wantListsInUse();
  void evaluateItems();

  EvaluatedProject &Project;
  const Table &Global;
  Context &C;
  Expander Values;
  /// The files that are being read, outermost first.
  std::vector<std::string> Open;
  llvm::StringSet<> Imported;
  llvm::StringSet<> TreatedAsLocal;
  /// The item types to evaluate, in lower case.
  llvm::StringSet<> Wanted{"clcompile", "custombuild", "fxcompile",
                           "projectconfiguration", "projectreference"};
  std::vector<Element> DefinitionGroups, ItemGroups;
  size_t Listed = 0;
};

} // namespace

/// Adds the item types that \p Text names in "@(...)", in lower case.
static void addListsIn(StringRef Text, llvm::StringSet<> &Types) {
  while (!(Text = Text.split("@(").second).empty())
    Types.insert(leadingName(Text.ltrim()).lower());
}

static void addListsIn(Element E, llvm::StringSet<> &Types) {
  addListsIn(E.text(), Types);
  for (pugi::xml_attribute A : E.Node.attributes())
    addListsIn(A.value(), Types);
}

void Evaluator::run() {
  readFile(Project.Path, std::nullopt);
  if (Project.isTrue("AllProjectIncludesArePublic"))
    Wanted.insert("clinclude");
  wantListsInUse();
  evaluateItems();
}

void Evaluator::readFile(StringRef Path, std::optional<StringRef> BuiltIn) {
  std::optional<Element> Root = C.load(Path, "Project", BuiltIn);
  if (!Root)
    return;
  for (StringRef Name : splitList(Root->attribute("TreatAsLocalProperty")))
    TreatedAsLocal.insert(Name.lower());
  if (StringRef Sdk = Root->attribute("Sdk"); !Sdk.empty())
    C.note(Path, "skipped the project SDK " + quote(Sdk));
  Imported.insert(Path);
  Open.push_back(Path.str());
  readChildren(*Root);
  Open.pop_back();
}

void Evaluator::readChildren(Element Parent) {
  using Reader = void (Evaluator::*)(Element);
  static constexpr std::pair<StringRef, Reader> Readers[] = {
      {"Choose", &Evaluator::readChoose},
      {"Import", &Evaluator::readImport},
      {"ImportGroup", &Evaluator::readImportGroup},
      {"ItemDefinitionGroup", &Evaluator::deferDefinitions},
      {"ItemGroup", &Evaluator::deferItems},
      {"ProjectExtensions", &Evaluator::ignore},
      {"PropertyGroup", &Evaluator::readProperties},
      {"Target", &Evaluator::readTarget},
      {"UsingTask", &Evaluator::ignore}};
  C.Current = Parent;
  Context::Level Nested(C, "imports or elements");
  for (Element E : Parent.children()) {
    if (C.failed())
      return;
    C.Current = E;
    const auto *Found = llvm::find_if(
        Readers, [&](const auto &R) { return R.first == E.name(); });
    if (Found == std::end(Readers))
      C.note("skipped the element " + quote(E.name()));
    else
      (this->*Found->second)(E);
  }
}

void Evaluator::readProperties(Element Group) {
  if (!holds(Group, Values))
    return;
  for (Element E : Group.children()) {
    if ((Global.find(E.name()) && !TreatedAsLocal.contains(E.name().lower())) ||
        !holds(E, Values))
      continue;
    std::string Text = E.text();
    noteUnsetFolders(E.name(), Text, Values);
    addListsIn(Text, Wanted);
    Project.Properties.set(E.name(), Values.expand(Text));
  }
}

void Evaluator::readImportGroup(Element Group) {
  if (holds(Group, Values))
    readChildren(Group);
}

/// The folder that NuGet would unpack the file at \p Path into, if it is one.
static StringRef packageOf(StringRef Path) {
  size_t At = Path.rfind_insensitive("/packages/");
  return Path.substr(At).substr(1).split('/').second.split('/').first;
}

void Evaluator::readImport(Element Import) {
  StringRef Folder = folderOf(Import.File->Path);
  StringRef Written = Import.attribute("Project");
  if (!holds(Import, Values)) {
    // NuGet guards its imports, so nothing else would tell that it has not run.
    std::string Path = "/" + fullPath(Written, "");
    if (!packageOf(Path).empty() && !Written.contains("$(") &&
        !C.find(fullPath(Written, Folder)))
      C.note("the NuGet package " + quote(packageOf(Path)) +
             " is not restored");
    return;
  }
  if (Written.trim().empty())
    return C.fail("'Import' has no 'Project'");
  std::string Entries = Values.expand(Written);
  if (splitList(Entries).empty())
    C.note("skipped the import " + quote(Written) + ", which names no file");
  for (StringRef Entry : splitList(Entries)) {
    std::string Path = fullPath(unescape(Entry), Folder);
    C.Current = Import;
    if (hasWildcard(Entry)) {
      for (const std::string &Match : Wildcard(Path).list(C, Listed))
        if (std::string File = C.resolve(Match, fixedFolder(Path));
            !Imported.contains(File))
          importFile(File);
    } else if (toolsetFile(Path) || C.isFile(Path)) {
      importFile(C.resolve(Path));
    } else {
      C.note("skipped the import " + quote(Written) +
             (isInToolset(Path) ? ", which is part of Visual Studio"
                                : ", which does not exist"));
    }
  }
}

void Evaluator::importFile(StringRef Path) {
  std::optional<StringRef> BuiltIn;
  std::optional<ToolsetFile> Model = toolsetFile(Path);
  if (Model) {
    Path = Model->Path;
    BuiltIn = Model->Text;
  }
  if (auto First = llvm::find(Open, Path); First != Open.end()) {
    std::string Cycle;
    for (StringRef File : llvm::make_range(First, Open.end()))
      Cycle += quote(fileNameOf(File)) + " -> ";
    C.fail("the imports form a cycle: " + Cycle + quote(fileNameOf(Path)));
  } else if (!Imported.contains(Path)) {
    readFile(Path, BuiltIn);
  }
}

void Evaluator::readChoose(Element Choose) {
  for (Element Branch : Choose.children())
    if (holds(Branch, Values))
      return readChildren(Branch);
}

void Evaluator::readTarget(Element Target) {
  static constexpr StringRef OnlyPrint[] = {"Error", "Message", "Warning"};
  auto HasEffect = [](Element Step) {
    return !llvm::is_contained(OnlyPrint, Step.name()) &&
           !(Step.name() == "PropertyGroup" && Step.Node.child("ErrorText"));
  };
  if (llvm::any_of(Target.children(), HasEffect))
    C.note("did not run the target " + quote(Target.attribute("Name")));
}

/// Other items, such as assets, can be many, and have wildcards that only work
/// where the project was written.
void Evaluator::wantListsInUse() {
  llvm::StringMap<llvm::StringSet<>> Uses;
  for (Element Group : ItemGroups) {
    addListsIn(Group, Wanted);
    for (Element E : Group.children()) {
      llvm::StringSet<> &Types = Uses[E.name().lower()];
      addListsIn(E, Types);
      for (Element Setting : E.children())
        addListsIn(Setting, Types);
    }
  }
  SmallVector<StringRef> Pending(Wanted.keys());
  while (!Pending.empty())
    for (StringRef Type : Uses[Pending.pop_back_val()].keys())
      if (Wanted.insert(Type).second)
        Pending.push_back(Type);
}

void Evaluator::evaluateItems() {
  // These run before the compiler, and may write its sources.
  static constexpr StringRef Generators[] = {"custombuild", "midl"};
  static constexpr StringRef Steps[] = {"custombuildstep", "prebuildevent"};
  ItemEvaluator Items(Values, Project, Listed);
  for (Element Group : DefinitionGroups) {
    if (!holds(Group, Values))
      continue;
    for (Element E : Group.children()) {
      std::string Type = E.name().lower();
      if (Wanted.contains(Type))
        Items.define(E);
      if (llvm::is_contained(Steps, Type) && E.Node.child("Command").text())
        C.note(E.File->Path, "did not run the command of " + quote(E.name()));
    }
  }
  for (Element Group : ItemGroups) {
    if (!holds(Group, Values, {nullptr, nullptr, true}))
      continue;
    for (Element E : Group.children()) {
      std::string Type = E.name().lower();
      if (Wanted.contains(Type))
        Items.apply(E);
      if (llvm::is_contained(Generators, Type))
        C.note(E.File->Path,
               "did not run the commands of the " + quote(E.name()) + " items");
    }
  }
}

EvaluatedProject evaluate(StringRef Path, const Table &Global, Context &C) {
  EvaluatedProject Project{Path.str(), initialProperties(Path), {}};
  Project.Properties.merge(Global);
  Evaluator(Project, Global, C).run();
  return Project;
}

} // namespace clang::tidy::d3d12::audit::msbuild
