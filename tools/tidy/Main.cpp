// clang-tidy with the checks linked in, for where a plugin cannot be loaded.

#include "checks/CheckNames.h"
#include "clang-tidy/ClangTidyOptions.h"
#include "clang-tidy/tool/ClangTidyMain.h"
#include "tools/common/ResourceDir.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace clang::tidy;

static std::string checksIn(StringRef Config) {
  const ErrorOr<ClangTidyOptions> Parsed =
      parseConfigurationWithDiags({Config, ""}, [](const SMDiagnostic &) {});
  return Parsed ? Parsed->Checks.value_or("") : "";
}

static bool onlyExcludes(StringRef Globs) {
  return all_of(split(Globs, ','),
                [](StringRef Glob) { return Glob.trim().starts_with("-"); });
}

/// The list of checks in a flag, or in the configuration of a source file.
/// A flag that only turns checks off does not count, and goes to \p Excluded.
static std::string selectedChecks(ArrayRef<const char *> Arguments,
                                  StringRef &Excluded) {
  SmallVector<StringRef> Files;
  std::optional<std::string> ByConfig;
  for (size_t Index = 0;
       Index != Arguments.size() && Arguments[Index] != StringRef("--");
       ++Index) {
    const StringRef Argument = Arguments[Index];
    auto [Flag, Value] = Argument.ltrim('-').split('=');
    if (!Argument.contains('=') && Index + 1 != Arguments.size())
      Value = Arguments[Index + 1];
    if (!Argument.starts_with("-")) {
      if (sys::fs::is_regular_file(Argument))
        Files.push_back(Argument);
    } else if (Flag == "checks") {
      if (!onlyExcludes(Value))
        return Value.str();
      Excluded = Value;
    } else if (Flag == "config") {
      ByConfig = checksIn(Value);
    } else if (Flag == "config-file") {
      const auto Text = MemoryBuffer::getFile(Value);
      ByConfig = Text ? checksIn((*Text)->getBuffer()) : "";
    }
  }
  if (ByConfig)
    return *ByConfig;
  if (Files.empty())
    Files.push_back("any");
  FileOptionsProvider Configs({}, {}, {}, vfs::getRealFileSystem());
  for (const StringRef File : Files)
    if (std::string Own = Configs.getOptions(File).Checks.value_or("");
        !Own.empty())
      return Own;
  return "";
}

/// Calls \p Run with the user's arguments and the defaults of this program.
static int withDefaults(ArrayRef<const char *> Given,
                        function_ref<int(MutableArrayRef<const char *>)> Run) {
  SmallVector<const char *> Arguments(Given);
  StringRef Excluded;
  ClangTidyOptions Selected;
  Selected.Checks = selectedChecks(Given.drop_front(), Excluded);
  // If no check of these is on, none is there to see that a name is wrong.
  if (Error Problem = d3d12::checkSpelling(Selected)) {
    WithColor::error(errs(), "d3d12-tidy")
        << toString(std::move(Problem)) << "\n";
    return 1;
  }
  std::string Checks = "--checks=-clang-analyzer-*,d3d12-*";
  if (!Excluded.empty())
    Checks += ("," + Excluded).str();
  // The last --checks counts, and a response file may hold one.
  if (Selected.Checks->empty())
    Arguments.insert(Excluded.empty() ? Arguments.begin() + 1
                                      : find(Arguments, StringRef("--")),
                     Checks.c_str());
  // Before the user's own flags, so that those can name another.
  const std::string Resources =
      "--extra-arg-before=-resource-dir=" + d3d12::resourceDir();
  Arguments.insert(Arguments.begin() + 1, Resources.c_str());
  return Run(Arguments);
}

static int runHere(MutableArrayRef<const char *> Arguments) {
  return clangTidyMain(Arguments.size(), Arguments.data());
}

/// On Windows, clang-tidy ignores the arguments that it is passed and reads
/// those of the process. Only a new process can be given others.
#if defined(_WIN32) || defined(D3D12_TIDY_AS_ON_WINDOWS)
static constexpr bool NeedsNewProcess = true;
#else
static constexpr bool NeedsNewProcess = false;
#endif
static constexpr StringRef RelaunchedFlag = "--d3d12-relaunched";

static int runInNewProcess(MutableArrayRef<const char *> Arguments) {
  SmallVector<StringRef> Words{Arguments.front(), RelaunchedFlag};
  append_range(Words, Arguments.drop_front());
  static char InThisProgram;
  std::string Problem;
  const int Status = sys::ExecuteAndWait(
      sys::fs::getMainExecutable(Arguments.front(), &InThisProgram), Words,
      /*Env=*/std::nullopt, /*Redirects=*/{}, /*SecondsToWait=*/0,
      /*MemoryLimit=*/0, &Problem);
  if (!Problem.empty())
    WithColor::error(errs(), "d3d12-tidy") << Problem << "\n";
  return Status;
}

int main(int Count, const char **Given) {
  cl::AddExtraVersionPrinter([](raw_ostream &OS) {
    OS << "d3d12-tidy version " D3D12_TIDY_VERSION "\n";
  });
  if (!NeedsNewProcess)
    return withDefaults(ArrayRef(Given, Count), runHere);
  if (Count > 1 && Given[1] == RelaunchedFlag) {
    static cl::opt<bool> Known(RelaunchedFlag.drop_front(2), cl::ReallyHidden);
    return clangTidyMain(Count, Given);
  }
  // Replaces the arguments, which are in the ANSI code page, with UTF-8.
  const InitLLVM Init(Count, Given);
  return withDefaults(ArrayRef(Given, Count), runInNewProcess);
}
