// From compile commands to sources.

#include "tools/audit/input/Database.h"
#include "tools/audit/input/ClCommand.h"
#include "tools/audit/input/FileNames.h"
#include "clang/Tooling/ArgumentsAdjusters.h"
#include "clang/Tooling/JSONCompilationDatabase.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::d3d12::audit {

using tooling::CompileCommand;
namespace path = llvm::sys::path;

static Error expandResponseFiles(Source &S, Snapshot &Files) {
  llvm::BumpPtrAllocator Allocator;
  SmallVector<const char *> Words;
  for (const std::string &Word : S.Command)
    Words.push_back(Word.c_str());
  auto View = Files.view(S.Directory);
  llvm::cl::ExpansionContext Context(
      Allocator, isClCommand(S.Command) ? llvm::cl::TokenizeWindowsCommandLine
                                        : llvm::cl::TokenizeGNUCommandLine);
  if (Error E = Context.setVFS(View.get()).expandResponseFiles(Words))
    return E;
  for (StringRef Word : Words)
    if (Word.consume_front("@"))
      return createStringError("response file '" + Word + "' not found");
  S.Command = Arguments(Words.begin(), Words.end());
  return Error::success();
}

static Source toSource(CompileCommand Command, Snapshot &Files) {
  auto Resolve = [&](StringRef Name) {
    std::string Path = absolutePath(
        path::convert_to_slash(Name, path::Style::windows), Command.Directory);
    Snapshot::Entry *File = Files.find(Path);
    return File ? File->path().str() : Path;
  };
  Source S{Resolve(Command.Filename), Resolve("."),
           std::move(Command.CommandLine), ""};
  if (!Files.find(S.Directory)) {
    S.Defect = "its directory '" + Command.Directory + "' does not exist";
    return S;
  }
  if (!Files.find(S.File))
    S.Defect = "no such file";
  else if (S.Command.empty())
    S.Defect = "its compile command is empty";
  else if (Error E = expandResponseFiles(S, Files))
    S.Defect = toString(std::move(E));
  if (!S.Defect.empty())
    return S;

  // What is left is the same for all files of a target, so they can share.
  StringRef Name = path::filename(S.File);
  llvm::erase_if(S.Command, [&](StringRef Word) {
    return Word == "--" ||
           (Word.ends_with_insensitive(Name) && Resolve(Word) == S.File);
  });
  if (isClCommand(S.Command))
    removeClOutputs(S.Command);
  else
    S.Command = tooling::combineAdjusters(
        tooling::getClangStripOutputAdjuster(),
        tooling::getClangStripDependencyFileAdjuster())(S.Command, S.File);
  if (!S.Command.empty())
    tooling::addTargetAndModeForProgramName(S.Command,
                                            std::string(S.Command.front()));
  return S;
}

void sortSources(std::vector<Source> &Sources) {
  llvm::sort(Sources, [](auto &A, auto &B) { return A.key() < B.key(); });
  Sources.erase(
      llvm::unique(Sources,
                   [](auto &A, auto &B) { return A.key() == B.key(); }),
      Sources.end());
}

std::vector<Source> toSources(std::vector<CompileCommand> Commands,
                              Snapshot &Files) {
  std::vector<Source> Sources;
  Sources.reserve(Commands.size());
  for (CompileCommand &Command : Commands)
    Sources.push_back(toSource(std::move(Command), Files));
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
  return Database->getAllCompileCommands();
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
  // In a command for cl.exe, a backslash escapes nothing but a quote.
  std::vector<CompileCommand> Windows =
      cantFail(parseCommands(Text, tooling::JSONCommandLineSyntax::Windows));
  for (auto [Command, ForWindows] : llvm::zip_equal(*Commands, Windows))
    if (isClCommand(ForWindows.CommandLine))
      Command = std::move(ForWindows);
  llvm::erase_if(*Commands, [](auto &C) { return !isSource(C.Filename); });
  if (Commands->empty())
    return createStringError("it lists no C or C++ file");
  return Commands;
}

Expected<Build> loadDatabase(StringRef Path, Snapshot &Files) {
  Expected<std::string> Text = readText(Path);
  if (!Text)
    return Text.takeError();
  auto Commands = parseDatabase(*Text);
  if (!Commands)
    return llvm::createFileError(Path, Commands.takeError());
  for (CompileCommand &Command : *Commands)
    if (!path::has_root_name(Command.Directory, path::Style::windows))
      Command.Directory =
          absolutePath(Command.Directory, path::parent_path(Path));
  return Build{toSources(std::move(*Commands), Files)};
}

Expected<Build> sourcesWithFlags(ArrayRef<std::string> Paths,
                                 const Arguments &Flags, Snapshot &Files) {
  if (Paths.empty())
    return createStringError("name the files to analyse before '--'");
  Arguments Command{"clang"};
  llvm::append_range(Command, Flags);
  std::vector<CompileCommand> Commands;
  for (const std::string &Path : Paths)
    Commands.emplace_back(absolutePath("."), Path, Command, "");
  return Build{toSources(std::move(Commands), Files)};
}

} // namespace clang::tidy::d3d12::audit
