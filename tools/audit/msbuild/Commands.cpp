// From a project's items to commands for cl.exe.

#include "tools/audit/msbuild/Commands.h"
#include "tools/audit/msbuild/Toolset.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::d3d12::audit::msbuild {

namespace {

using Words = std::vector<std::string>;

struct Switch {
  StringRef Metadata, Value, Flag;
};

/// The parts of a command whose paths depend on each other.
struct Paths {
  Words Folders, External, Forced;
};

class CommandWriter {
public:
  CommandWriter(const EvaluatedProject &Project,
                ArrayRef<std::string> Inherited, Context &C)
      : Project(Project), Sources(Project.list("ClCompile")),
        Inherited(Inherited), C(C) {}

  tooling::CompileCommand commandFor(const Item &Source);

private:
  void addLanguage(const Item &Source, Words &Command);
  void addMacros(const Item &Source, Words &Command);
  Words takeOptions(const Item &Source, Paths &P);
  void addFolders(StringRef List, Words &Folders);
  std::string findHeader(StringRef Name, StringRef Beside, const Paths &P);
  std::string precompiledHeader(StringRef Name, const Paths &P);
  void resolveHeaders(const Item &Source, Paths &P);

  const EvaluatedProject &Project;
  const ItemList &Sources;
  ArrayRef<std::string> Inherited;
  Context &C;
  /// The folders of the sources that create precompiled headers, by the name of
  /// the header in lower case.
  std::optional<llvm::StringMap<std::string>> Creators;
  llvm::StringMap<Words> FoldersByList;
};

} // namespace

/// The settings that change what the compiler accepts or predefines.
static constexpr Switch Switches[] = {
    {"CompileAs", "CompileAsC", "/TC"},
    {"CompileAs", "CompileAsCpp", "/TP"},
    {"CompileAs", "CompileAsCppModule", "/TP"},
    {"CompileAs", "CompileAsCppModuleInternalPartition", "/TP"},
    {"CompileAs", "CompileAsHeaderUnit", "/TP"},
    {"ConformanceMode", "true", "/permissive-"},
    {"ConformanceMode", "false", "/permissive"},
    {"EnableEnhancedInstructionSet", "AdvancedVectorExtensions", "/arch:AVX"},
    {"EnableEnhancedInstructionSet", "AdvancedVectorExtensions2", "/arch:AVX2"},
    {"EnableEnhancedInstructionSet", "AdvancedVectorExtensions512",
     "/arch:AVX512"},
    {"ExceptionHandling", "Async", "/EHa"},
    {"ExceptionHandling", "Sync", "/EHsc"},
    {"ExceptionHandling", "SyncCThrow", "/EHs"},
    {"ForceConformanceInForLoopScope", "false", "/Zc:forScope-"},
    {"OpenMPSupport", "true", "/openmp"},
    {"RuntimeLibrary", "MultiThreaded", "/MT"},
    {"RuntimeLibrary", "MultiThreadedDebug", "/MTd"},
    {"RuntimeLibrary", "MultiThreadedDLL", "/MD"},
    {"RuntimeLibrary", "MultiThreadedDebugDLL", "/MDd"},
    {"RuntimeTypeInfo", "false", "/GR-"},
    {"TreatWChar_tAsBuiltInType", "false", "/Zc:wchar_t-"},
    {"UseStandardPreprocessor", "true", "/Zc:preprocessor"},
};

/// A property can hold a "%(Name)" that MSBuild never fills in.
static bool isUnexpanded(StringRef Entry) { return Entry.starts_with("%("); }

void CommandWriter::addLanguage(const Item &Source, Words &Command) {
  for (const Switch &S : Switches)
    if (S.Value.equals_insensitive(Sources.value(Source, S.Metadata)))
      Command.push_back(S.Flag.str());
  bool IsC = llvm::is_contained(Command, "/TC") ||
             (!llvm::is_contained(Command, "/TP") &&
              extensionOf(Source.FullPath).equals_insensitive(".c"));
  std::string Standard =
      Sources.value(Source, IsC ? "LanguageStandard_C" : "LanguageStandard");
  StringRef Version = Standard;
  if (Version.consume_front_insensitive(IsC ? "stdc" : "stdcpp"))
    Command.push_back((IsC ? "/std:c" : "/std:c++") + Version.lower());
  else if (!IsC)
    Command.emplace_back("/std:c++14");
  if (Sources.isTrue(Source, "CompileAsWinRT") ||
      Sources.isTrue(Source, "CompileAsManaged") ||
      Project.isTrue("CLRSupport"))
    C.note(Project.Path, "C++/CX and C++/CLI are read as plain C++");
}

void CommandWriter::addMacros(const Item &Source, Words &Command) {
  static constexpr std::pair<StringRef, StringRef> Lists[] = {
      {"PreprocessorDefinitions", "/D"},
      {"UndefinePreprocessorDefinitions", "/U"}};
  for (auto [Name, Flag] : Lists) {
    std::string List = Sources.escaped(Source, Name);
    for (StringRef Entry : splitList(List)) {
      if (isUnexpanded(Entry))
        continue;
      if (Entry.size() > 2 && Entry.front() == '"' && Entry.back() == '"')
        Entry = Entry.drop_front().drop_back();
      // Projects write the quotes of a string with or without backslashes.
      std::string Macro = unescape(Entry);
      if (StringRef(Macro).split('"').first.ends_with("\\"))
        Macro = llvm::join(llvm::split(Macro, "\\\""), "\"");
      Command.push_back(Flag.str() + Macro);
    }
  }
}

/// The paths in \p List, which has no escapes.
static Words pathsIn(StringRef List) {
  Words Result;
  for (StringRef Entry : splitList(List))
    if (!isUnexpanded(Entry) && !Entry.trim('"').empty())
      Result.push_back(Entry.trim('"').str());
  return Result;
}

static Words foldersIn(StringRef List, StringRef Base, Context &C) {
  Words Folders;
  for (std::string &Written : pathsIn(List)) {
    // The shell that runs cl.exe fills in "%VULKAN_SDK%".
    if (StringRef Rest = Written; Rest.consume_front("%") && Rest.contains('%'))
      if (auto Folder = C.environmentFolder(Rest.split('%').first))
        Written = *Folder + Rest.split('%').second.str();
    StringRef Entry = Written;
    // What "$(NotSet)\include" leaves is no folder of this machine's root.
    if (Entry.starts_with("\\") && !Entry.starts_with("\\\\"))
      continue;
    if (std::string Folder = C.resolve(Entry, Base); !isInToolset(Folder))
      Folders.push_back(std::move(Folder));
  }
  return Folders;
}

void CommandWriter::addFolders(StringRef List, Words &Folders) {
  auto [Known, IsNew] = FoldersByList.try_emplace(List);
  if (IsNew)
    Known->second = foldersIn(List, Project.folder(), C);
  llvm::append_range(Folders, Known->second);
}

/// AdditionalOptions, except for those with paths, which go to \p P.
Words CommandWriter::takeOptions(const Item &Source, Paths &P) {
  Words Given = splitCommand(Sources.value(Source, "AdditionalOptions")),
        Options;
  for (size_t I = 0; I < Given.size(); ++I) {
    if (auto Folder = takeFlag(Given, I, "I"))
      addFolders(*Folder, P.Folders);
    else if (auto External = takeFlag(Given, I, "external:I"))
      addFolders(*External, P.External);
    else if (auto Header = takeFlag(Given, I, "FI"))
      P.Forced.push_back(Header->str());
    else if (!isUnexpanded(Given[I]))
      Options.push_back(Given[I]);
  }
  return Options;
}

/// What '#include "Name"' finds in a file in the folder \p Beside.
std::string CommandWriter::findHeader(StringRef Name, StringRef Beside,
                                      const Paths &P) {
  if (C.isFile(fullPath(Name, Beside)))
    return C.resolve(Name, Beside);
  for (const std::string &Folder :
       llvm::concat<const std::string>(P.Folders, P.External))
    if (C.spend(Folder.size()) && C.isFile(fullPath(Name, Folder)))
      return C.resolve(Name, Folder);
  return "";
}

std::string CommandWriter::precompiledHeader(StringRef Name, const Paths &P) {
  if (!Creators) {
    Creators.emplace();
    for (const Item &I : Sources.Items)
      if (StringRef(Sources.value(I, "PrecompiledHeader")).lower() ==
              "create" &&
          !Sources.isTrue(I, "ExcludedFromBuild"))
        Creators->try_emplace(
            StringRef(Sources.value(I, "PrecompiledHeaderFile")).lower(),
            folderOf(I.FullPath));
  }
  auto Creator = Creators->find(Name.lower());
  return findHeader(
      Name, Creator == Creators->end() ? Project.folder() : Creator->second, P);
}

void CommandWriter::resolveHeaders(const Item &Source, Paths &P) {
  StringRef Beside = folderOf(Source.FullPath);
  std::string Name = Sources.value(Source, "PrecompiledHeaderFile"), Header;
  if (StringRef(Sources.value(Source, "PrecompiledHeader")).lower() == "use")
    Header = precompiledHeader(Name, P);
  for (std::string &Forced : P.Forced) {
    std::string Found =
        StringRef(Forced).equals_insensitive(Name) ? Header : "";
    for (StringRef Folder : {Beside, Project.folder()})
      if (Found.empty())
        Found = findHeader(Forced, Folder, P);
    // Otherwise it is one of the system's, or missing.
    Forced = Found.empty() ? fullPath(Forced, "") : Found;
  }
  if (Header.empty() || findHeader(Name, Beside, P) == Header)
    return;
  // With /Yu, cl.exe goes by the name and does not search. Putting the header's
  // own folder on the path would let its neighbours hide other headers.
  std::string Folder =
      fullPath(Snapshot::memoryPath("precompiled/" + hashOf(Header)), "");
  for (size_t Up = StringRef(Name).count(".."); Up && Up < MaxDepth; --Up)
    Folder += "/below";
  std::string Forwarder = fullPath(Name, Folder);
  if (!C.find(Forwarder)) {
    C.Files.addFile(Forwarder, "#include \"" + Header + "\"\n");
    // A name like "../pch.h" leaves the folder itself empty.
    C.Files.addFile(Folder + "/.keep", "");
  }
  P.Folders.insert(P.Folders.begin(), Folder);
}

tooling::CompileCommand CommandWriter::commandFor(const Item &Source) {
  Words Command{"cl.exe", "/c"};
  addLanguage(Source, Command);
  addMacros(Source, Command);
  Paths P;
  addFolders(Sources.value(Source, "AdditionalIncludeDirectories"), P.Folders);
  llvm::append_range(P.Folders, Inherited);
  P.Forced = pathsIn(Sources.value(Source, "ForcedIncludeFiles"));
  Words Options = takeOptions(Source, P);
  // Not as system headers: projects put their own folders there too.
  addFolders(Project.property("IncludePath"), P.Folders);
  addFolders(Project.property("ExternalIncludePath"), P.External);
  resolveHeaders(Source, P);

  llvm::StringSet<> Seen;
  for (auto [Flag, List] :
       {std::pair("/I", &P.Folders), std::pair("/external:I", &P.External),
        std::pair("/FI", &P.Forced)})
    for (const std::string &Path : *List)
      if (Seen.insert(Path).second)
        Command.push_back(Flag + Path);
  llvm::append_range(Command, Options);
  std::string File = C.resolve(Source.FullPath);
  Command.push_back(File);
  for (const std::string &Word : Command)
    C.spend(Word.size());
  return {Project.folder(), File, std::move(Command), ""};
}

std::vector<std::string> publicFolders(const EvaluatedProject &Project,
                                       Context &C) {
  Words Folders = foldersIn(Project.property("PublicIncludeDirectories"),
                            Project.folder(), C);
  llvm::StringSet<> Seen;
  if (Project.isTrue("AllProjectIncludesArePublic"))
    for (const Item &Header : Project.list("ClInclude").Items)
      if (Seen.insert(folderOf(Header.FullPath)).second)
        Folders.push_back(C.resolve(folderOf(Header.FullPath)));
  return Folders;
}

void addCommands(const EvaluatedProject &Project,
                 ArrayRef<std::string> Inherited, Context &C,
                 VisualStudioBuild &Build) {
  static constexpr std::pair<StringRef, StringRef> WithoutCl[] = {
      {"ApplicationType", "Android"},
      {"ApplicationType", "Linux"},
      {"ConfigurationType", "Utility"}};
  const ItemList &Sources = Project.list("ClCompile");
  for (auto [Property, Value] : WithoutCl)
    if (!Sources.Items.empty() &&
        Value.equals_insensitive(Project.property(Property)))
      return C.note(Project.Path, "skipped the sources of a project whose " +
                                      Property + " is " + quote(Value));
  CommandWriter Writer(Project, Inherited, C);
  for (const Item &Source : Sources.Items)
    if (C.spend(Sources.Definition.bytes()) &&
        !Sources.isTrue(Source, "ExcludedFromBuild"))
      Build.Commands.push_back(Writer.commandFor(Source));
}

} // namespace clang::tidy::d3d12::audit::msbuild
