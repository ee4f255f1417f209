// From compile commands to sources.

#include "tools/audit/input/Database.h"
#include "tools/audit/input/CMakeFiles.h"
#include "tools/audit/input/ClCommand.h"
#include "tools/audit/input/Repository.h"
#include "clang/Tooling/ArgumentsAdjusters.h"
#include "clang/Tooling/JSONCompilationDatabase.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::d3d12::audit {

using tooling::CompileCommand;
namespace path = llvm::sys::path;

static void removeLaunchers(Arguments &Command) {
  static constexpr StringRef Launchers[] = {"buildcache", "ccache", "distcc",
                                            "env",        "gomacc", "icecc",
                                            "sccache",    "time"};
  auto IsLauncher = [](StringRef Word) {
    return llvm::is_contained(Launchers,
                              path::stem(Word, path::Style::windows).lower());
  };
  while (Command.size() > 1 && IsLauncher(Command.front())) {
    auto Compiler =
        llvm::find_if(llvm::drop_begin(Command), [](StringRef Word) {
          return !Word.contains('=') || Word.starts_with("-");
        });
    // By itself, distcc stands for the compiler.
    if (Compiler == Command.end() || StringRef(*Compiler).starts_with("-"))
      break;
    Command.erase(Command.begin(), Compiler);
  }
}

std::string takeCharset(Arguments &Command) {
  std::string Charset;
  llvm::erase_if(Command, [&](StringRef Word) {
    if (!Word.consume_front("-") && !Word.consume_front("/"))
      return false;
    if (Word.consume_front("source-charset:") ||
        Word.consume_front("finput-charset=")) {
      Charset = Word;
      return true;
    }
    return Word.starts_with("execution-charset:") ||
           Word.starts_with("fexec-charset=");
  });
  return Charset;
}

static Error expandResponseFiles(Source &S, bool WindowsSyntax,
                                 Snapshot &Files) {
  llvm::BumpPtrAllocator Allocator;
  SmallVector<const char *> Words;
  for (std::string &Word : S.Command) {
    if (StringRef(Word).starts_with("@")) {
      Word = withForwardSlashes(Word);
      // These name compiled modules, and appear only during a build.
      if (StringRef(Word).ends_with(".modmap"))
        continue;
    }
    Words.push_back(Word.c_str());
  }
  auto View = Files.view(S.Directory);
  llvm::cl::ExpansionContext Context(
      Allocator, WindowsSyntax ? llvm::cl::TokenizeWindowsCommandLine
                               : llvm::cl::TokenizeGNUCommandLine);
  if (Error E = Context.setVFS(View.get()).expandResponseFiles(Words))
    return E;
  for (StringRef Word : Words)
    if (Word.consume_front("@"))
      return createStringError("response file '" + Word + "' not found");
  S.Command = Arguments(Words.begin(), Words.end());
  return Error::success();
}

static std::string resolve(StringRef Name, StringRef Directory,
                           Snapshot &Files) {
  std::string Path = absolutePath(withForwardSlashes(Name), Directory);
  Snapshot::Entry *File = Files.find(Path);
  if (File)
    return File->path().str();
  // The way may lead through a build folder that is not there.
  SmallString<256> Direct(Path);
  path::remove_dots(Direct, /*remove_dot_dot=*/true);
  File = Files.find(Direct);
  return File ? File->path().str() : Path;
}

/// cl.exe does not look for the header that /Yu names, which is usually beside
/// the project.
static void findPrecompiled(Source &S, Snapshot &Files) {
  if (isClCommand(S.Command) && llvm::any_of(S.Command, [&](StringRef Word) {
        return Word.substr(1, 2) == "Yu" && Word.size() > 3 &&
               !path::is_absolute(Word.substr(3)) &&
               Files.find(absolutePath(Word.substr(3), S.Directory));
      }))
    S.Command.insert(S.Command.begin() + 1, "/clang:-idirafter" + S.Directory);
}

/// What is left is the same for all files of a target, so they can share.
static void removeInputAndOutputs(Source &S, Snapshot &Files) {
  StringRef Name = path::filename(S.File);
  bool IsCl = isClCommand(S.Command);
  auto IsInput = [&](StringRef Word) {
    return Word.ends_with_insensitive(Name) &&
           resolve(Word, S.Directory, Files) == S.File;
  };
  for (std::string &Word : S.Command)
    if (StringRef Flag = StringRef(Word).substr(1, 2);
        IsCl && (Flag == "Tp" || Flag == "Tc") &&
        (Word.size() == 3 || IsInput(StringRef(Word).substr(3))))
      Word = "/" + Flag.upper();
  llvm::erase_if(S.Command,
                 [&](StringRef Word) { return Word == "--" || IsInput(Word); });
  if (IsCl)
    removeClOutputs(S.Command);
  else
    S.Command = tooling::combineAdjusters(
        tooling::getClangStripOutputAdjuster(),
        tooling::getClangStripDependencyFileAdjuster())(S.Command, S.File);
}

/// Clang's driver knows only some of the extensions, and only in lower case.
static void nameLanguage(Source &S) {
  static constexpr StringRef Known[] = {".C",  ".c",   ".c++",
                                        ".cc", ".cpp", ".cxx"};
  // Visual Studio compiles a header that is listed among the sources as C++.
  const bool IsCl = isClCommand(S.Command);
  if ((isSource(S.File) || (IsCl && kindOf(S.File) == FileKind::Header)) &&
      !llvm::is_contained(Known, path::extension(S.File)))
    S.Command.insert(S.Command.begin() + 1, IsCl ? "/TP" : "-xc++");
}

static Source toSource(CompileCommand Command, const Relocation &Moved,
                       bool MadeOnWindows, Snapshot &Files) {
  std::string Directory = Moved.apply(Command.Directory);
  Source S{resolve(Moved.apply(Command.Filename), Directory, Files),
           resolve(".", Directory, Files), std::move(Command.CommandLine)};
  for (std::string &Word : S.Command)
    if (StringRef(Word).starts_with("@"))
      Word = Moved.apply(Word);
  if (!Files.find(S.File))
    S.Defect = Files.find(S.Directory)
                   ? "no such file"
                   : "its directory '" + Directory + "' does not exist";
  else if (S.Command.empty())
    S.Defect = "its compile command is empty";
  else if (Error E = expandResponseFiles(
               S, MadeOnWindows || isClCommand(S.Command), Files))
    S.Defect = toString(std::move(E));
  if (!S.Defect.empty())
    return S;

  for (std::string &Word : S.Command) {
    Word = Moved.apply(Word);
    if (MadeOnWindows && StringRef(Word).substr(1, 1) != "D")
      Word = withForwardSlashes(Word);
  }
  S.Charset = takeCharset(S.Command);
  Files.nameCharset(S.File, S.Charset);
  findPrecompiled(S, Files);
  removeInputAndOutputs(S, Files);
  if (S.Command.empty()) {
    S.Defect = "its compile command is empty";
    return S;
  }
  nameLanguage(S);
  tooling::addTargetAndModeForProgramName(S.Command,
                                          std::string(S.Command.front()));
  return S;
}

void addExtensions(Build &To, ArrayRef<std::string> Paths) {
  if (Paths.empty())
    return;
  for (const std::string &Path : Paths)
    To.Sources.push_back({Path,
                          path::parent_path(Path).str(),
                          {"cl.exe"},
                          "",
                          /*TextOnly=*/true});
  To.Notes.push_back("not analysing " + counted(Paths.size(), "file") +
                     " in CUDA, HIP or Objective-C++, such as '" +
                     path::filename(Paths.front()).str() +
                     "'; a field that one names gets no fix");
}

void sortSources(std::vector<Source> &Sources) {
  llvm::sort(Sources, [](auto &A, auto &B) { return A.key() < B.key(); });
  Sources.erase(
      llvm::unique(Sources,
                   [](auto &A, auto &B) { return A.key() == B.key(); }),
      Sources.end());
}

std::vector<Source> toSources(std::vector<CompileCommand> Commands,
                              Snapshot &Files, const Relocation &Moved) {
  std::vector<Source> Sources;
  Sources.reserve(Commands.size());
  for (CompileCommand &Command : Commands) {
    bool MadeOnWindows = isWindowsPath(Command.Directory);
    Sources.push_back(
        toSource(std::move(Command), Moved, MadeOnWindows, Files));
  }
  sortSources(Sources);
  return Sources;
}

static Expected<std::vector<CompileCommand>>
parseCommands(StringRef Text, tooling::JSONCommandLineSyntax Syntax) {
  std::string Message;
  auto Database =
      tooling::JSONCompilationDatabase::loadFromBuffer(Text, Message, Syntax);
  if (!Database)
    return createStringError(Message);
  std::vector<CompileCommand> Commands = Database->getAllCompileCommands();
  for (CompileCommand &Command : Commands)
    removeLaunchers(Command.CommandLine);
  return Commands;
}

static Expected<std::vector<CompileCommand>> parseDatabase(StringRef Text) {
  if (Text.trim().empty())
    return createStringError("the file is empty");
  // Clang reads it as YAML, and takes half a file for a shorter one.
  if (Error E = json::parse(readable(Text)).takeError())
    return createStringError("not JSON: " + toString(std::move(E)));
  auto Commands =
      parseCommands(Text, tooling::JSONCommandLineSyntax::AutoDetect);
  if (!Commands)
    return Commands;
  // In a command for Windows, a backslash escapes nothing but a quote.
  std::vector<CompileCommand> Windows =
      cantFail(parseCommands(Text, tooling::JSONCommandLineSyntax::Windows));
  for (auto [Command, ForWindows] : llvm::zip_equal(*Commands, Windows))
    if (isClCommand(ForWindows.CommandLine) || isWindowsPath(Command.Directory))
      Command = std::move(ForWindows);
  return Commands;
}

static bool compilesCOrCXX(const CompileCommand &Command) {
  if (kindOf(Command.Filename) != FileKind::Other)
    return isSource(Command.Filename);
  static constexpr StringRef Languages[] = {"-TC",   "-TP", "-xc",
                                            "-xc++", "/TC", "/TP"};
  const Arguments &Words = Command.CommandLine;
  for (size_t I = 1; I < Words.size(); ++I)
    if (llvm::is_contained(Languages, Words[I]) ||
        llvm::is_contained(Languages, Words[I - 1] + Words[I]))
      return true;
  return false;
}

/// Removes the entries that there is no point in parsing, with a note.
static void passOverEntries(std::vector<CompileCommand> &Commands,
                            std::vector<std::string> &Notes) {
  auto PassOver = [&](StringRef Why, auto Applies) {
    auto First = llvm::find_if(Commands, Applies);
    if (First == Commands.end())
      return;
    std::string Example(path::filename(First->Filename, path::Style::windows));
    size_t Count = llvm::count_if(Commands, Applies);
    llvm::erase_if(Commands, Applies);
    Notes.push_back("passed over " + counted(Count, "command") + " " +
                    Why.str() + (Count > 1 ? ", such as '" : ": '") + Example +
                    "'");
  };
  PassOver("for no C or C++ source",
           [](const CompileCommand &C) { return !compilesCOrCXX(C); });
  PassOver("for CMake's precompiled headers", [](const CompileCommand &C) {
    return isCMakePrecompiled(C.Filename);
  });
}

Expected<Build> loadDatabase(StringRef Path, Snapshot &Files) {
  Expected<std::string> Text = readText(Path);
  if (!Text)
    return Text.takeError();
  auto Commands = parseDatabase(*Text);
  if (!Commands)
    return llvm::createFileError(Path, Commands.takeError());
  Build Result;
  auto IsExtension = [](const CompileCommand &C) {
    return kindOf(C.Filename) == FileKind::Extension;
  };
  const auto Extensions = llvm::filter_to_vector<0>(*Commands, IsExtension);
  llvm::erase_if(*Commands, IsExtension);
  passOverEntries(*Commands, Result.Notes);
  if (Commands->empty())
    return llvm::createFileError(
        Path, createStringError("it lists no C or C++ file"));

  StringRef Folder = path::parent_path(Path);
  for (CompileCommand &Command : *Commands)
    if (isWindowsPath(Command.Directory))
      Result.MadeOnWindows = true;
    else
      Command.Directory = absolutePath(Command.Directory, Folder);
  Relocation Moved(*Commands, Files.canonical(Folder), Files);
  if (std::string Note = Moved.describe(); !Note.empty())
    Result.Notes.push_back(std::move(Note));
  Result.Sources = toSources(std::move(*Commands), Files, Moved);
  // Relative paths start there, even if it has been deleted.
  for (const Source &S : Result.Sources)
    if (S.Defect.empty() && !Files.find(S.Directory))
      Result.Generated[absolutePath(".d3d12-audit", S.Directory)];
  readCMakeFiles(Result, Moved, Files);
  std::vector<std::string> Paths;
  for (const CompileCommand &C : Extensions)
    Paths.push_back(resolve(Moved.apply(C.Filename),
                            absolutePath(Moved.apply(C.Directory), Folder),
                            Files));
  addExtensions(Result, Paths);
  return Result;
}

Expected<Build> sourcesWithFlags(ArrayRef<std::string> Paths,
                                 const Arguments &Flags, Snapshot &Files) {
  if (Paths.empty())
    return createStringError("name the files to analyse before '--'");
  Arguments Command{"clang"};
  llvm::append_range(Command, Flags);
  std::string Here = absolutePath(".");
  std::vector<CompileCommand> Commands;
  for (const std::string &Path : Paths) {
    if (!llvm::sys::fs::is_directory(Path)) {
      Commands.emplace_back(Here, Path, Command, "");
      continue;
    }
    std::string Folder = Files.canonical(absolutePath(Path));
    Repository Repo(Folder, Folder);
    std::vector<StringRef> Found = Repo.select(isSource);
    if (Found.empty())
      return createStringError("no C or C++ source in '" + Path + "'");
    for (StringRef File : Found)
      // A folder may hold both languages, and a standard suits only one.
      llvm::erase_if(Commands.emplace_back(Here, File, Command, "").CommandLine,
                     [&](StringRef Word) {
                       return Word.starts_with("-std=") &&
                              Word.contains("++") ==
                                  (kindOf(File) == FileKind::C);
                     });
  }
  return Build{toSources(std::move(Commands), Files)};
}

} // namespace clang::tidy::d3d12::audit
