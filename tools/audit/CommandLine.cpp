// What the user asked of d3d12-audit.

#include "tools/audit/CommandLine.h"
#include "tools/audit/input/Database.h"
#include "tools/audit/input/FileNames.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"

namespace clang::tidy::d3d12::audit {

namespace cl = llvm::cl;

static constexpr StringRef Overview =
    R"(finds Direct3D 12 reference faults in a whole codebase

  d3d12-audit [PATH...]              the project in this folder, or part of it
  d3d12-audit Game.sln [PATH...]     a solution, a .vcxproj or a database
  d3d12-audit -p PROJECT [PATH...]   any of those, or another folder
  d3d12-audit PATH... -- FLAGS       these files and folders, with these flags

Exit status: 0 no findings, 1 findings, 2 something could not be analysed.
)";

static Error parseShard(StringRef Text, Request &R) {
  auto [Index, Count] = Text.split('/');
  if (Index.getAsInteger(10, R.Shard) || Count.getAsInteger(10, R.Shards) ||
      R.Shard < 1 || R.Shard > R.Shards)
    return createStringError("--shard takes K/N with K from 1 to N, not '" +
                             Text + "'");
  if (R.Cache.empty())
    return createStringError("--shard needs --cache, where its results go");
  if (R.Fix || R.Diff || !R.Sarif.empty() || !R.Baseline.empty() ||
      !R.WriteBaseline.empty())
    return createStringError("--shard only fills the cache: ask for reports "
                             "and fixes in the final run");
  return Error::success();
}

static bool namesProject(StringRef Path) {
  return (kindOf(Path) == FileKind::Solution ||
          kindOf(Path) == FileKind::VisualStudioProject ||
          Path.ends_with(DatabaseName)) &&
         !llvm::sys::fs::is_directory(Path);
}

static Error addPath(const std::string &Path, Request &R) {
  if (!namesProject(Path))
    R.Files.push_back(Path);
  else if (R.Project.empty())
    R.Project = Path;
  else
    return createStringError("give one project, not '" + R.Project + "' and '" +
                             Path + "'");
  return Error::success();
}

static Error checkCombination(const Request &R) {
  if (R.Flags && !R.Project.empty())
    return createStringError("give either -p or flags after '--'");
  if (R.Fix && R.Diff)
    return createStringError("give either --fix or --diff");
  if (!R.WriteBaseline.empty() && (R.Fix || R.Diff || !R.Baseline.empty()))
    return createStringError(
        "--write-baseline cannot go with --baseline, --fix or --diff");
  if (R.Sarif.empty() && (R.SarifUnlimited || !R.SarifCategory.empty()))
    return createStringError(
        "--sarif-category and --sarif-unlimited need --sarif");
  return Error::success();
}

static Error parseFailOn(StringRef Text, Request &R) {
  R.FailOn.reset();
  std::string Names;
  for (const auto &[Index, Each] : llvm::enumerate(AllSeverities)) {
    if (Text == Each.Name)
      R.FailOn = Severity(Index);
    Names += Each.Name.str() + ", ";
  }
  if (R.FailOn || Text == "never")
    return Error::success();
  return createStringError("--fail-on takes " + Names + "or never, not '" +
                           Text + "'");
}

static cl::OptionCategory &category() {
  static cl::OptionCategory Category("d3d12-audit options");
  return Category;
}

using TextOption = cl::opt<std::string, /*ExternalStorage=*/true>;
using SwitchOption = cl::opt<bool, /*ExternalStorage=*/true>;

static TextOption textOption(StringRef Name, StringRef Value,
                             std::string &Target, StringRef Help) {
  return TextOption(Name, cl::value_desc(Value), cl::location(Target),
                    cl::desc(Help), cl::cat(category()));
}

static SwitchOption switchOption(StringRef Name, bool &Target, StringRef Help) {
  return SwitchOption(Name, cl::location(Target), cl::desc(Help),
                      cl::cat(category()));
}

static void printVersion(raw_ostream &OS) {
  OS << "d3d12-audit " D3D12_TIDY_VERSION " (LLVM " LLVM_VERSION_STRING ")\n";
}

Expected<Request> parseCommandLine(int Argc, const char **Argv) {
  Request R;
  std::string Shard, FailOn = "advice";
  TextOption Texts[] = {
      textOption("p", "project", R.Project,
                 "A folder, compile_commands.json, .sln, .slnx or .vcxproj "
                 "(default: this folder)"),
      textOption("configuration", "name", R.Configuration,
                 "Of Visual Studio projects, as in Release or 'Release|x64' "
                 "(default: a 64-bit debug one)"),
      textOption(
          "checks", "globs", R.Checks,
          "Added to 'Checks' of .clang-tidy, as in -d3d12-raw-ownership"),
      textOption("header-filter", "regex", R.HeaderFilter,
                 "The headers to report on (default: all but system headers)"),
      textOption("directx-headers", "dir", R.DirectXHeaders,
                 "Where --windows-headers finds directx/d3d12.h (default: "
                 "the download's copy, or /usr/include)"),
      textOption("windows-sdk", "dir", R.WindowsSdk,
                 "Parse Windows code with Microsoft's headers in this folder"),
      textOption("source-root", "dir", R.SourceRoot,
                 "Where paths in SARIF, baselines and patches start (default: "
                 "the Git work tree)"),
      textOption("sarif", "file", R.Sarif, "Also write SARIF 2.1.0"),
      textOption("sarif-category", "name", R.SarifCategory,
                 "Tell this SARIF from others for the same commit"),
      textOption("fail-on", "severity", FailOn,
                 "The least severity that gives status 1: critical, high, "
                 "medium, low, advice (default) or never"),
      textOption("baseline", "file", R.Baseline,
                 "Leave out the findings that this file lists"),
      textOption("write-baseline", "file", R.WriteBaseline,
                 "List all present findings in this file"),
      textOption("cache", "dir", R.Cache, "Keep the results of each file here"),
      textOption("shard", "K/N", Shard,
                 "Only fill the cache, for part K of N of the files")};
  SwitchOption Switches[] = {
      switchOption("fix", R.Fix, "Apply the fixes with which the code parses"),
      switchOption("diff", R.Diff, "Print those fixes as a patch"),
      switchOption("sarif-unlimited", R.SarifUnlimited,
                   "Write all findings, even if GitHub would reject so many"),
      switchOption("windows-headers", R.WindowsHeaders,
                   "Parse Windows code with MinGW's headers and "
                   "DirectX-Headers"),
      switchOption("allow-incomplete", R.AllowIncomplete,
                   "Let the findings alone decide the exit status"),
      switchOption("third-party", R.ThirdParty,
                   "Also report on, and fix, other people's code"),
      switchOption("no-shared-headers", R.NoSharedHeaders,
                   "Parse the system headers again for each file"),
      switchOption("verbose", R.Verbose,
                   "List everything, and say how it was obtained")};
  cl::opt<unsigned> Jobs(
      "j", cl::Prefix, cl::value_desc("jobs"),
      cl::desc("Files at a time (default: one for each core)"),
      cl::cat(category()));
  cl::list<std::string> Extra("extra-arg", cl::value_desc("flag"),
                              cl::desc("Add a flag to every compile command"),
                              cl::cat(category()));
  cl::list<std::string> Files(cl::Positional, cl::desc("[PATH...]"),
                              cl::cat(category()));
  cl::HideUnrelatedOptions(category());
  cl::SetVersionPrinter(printVersion);

  const char **End = std::find(Argv, Argv + Argc, StringRef("--"));
  if (End != Argv + Argc)
    R.Flags.emplace(End + 1, Argv + Argc);
  if (!cl::ParseCommandLineOptions(End - Argv, Argv, Overview, &llvm::errs()))
    return createStringError("bad command line; see --help");
  R.Program = llvm::sys::fs::getMainExecutable(Argv[0], &category());
  for (const std::string &Path : Files)
    if (Error E = addPath(Path, R))
      return E;
  R.ExtraArguments.assign(Extra.begin(), Extra.end());
  R.Charset = takeCharset(R.ExtraArguments);
  R.Jobs = Jobs;
  R.WindowsHeaders |= !R.WindowsSdk.empty();

  if (Error E = checkCombination(R))
    return E;
  if (Error E = parseFailOn(FailOn, R))
    return E;
  if (!Shard.empty())
    if (Error E = parseShard(Shard, R))
      return E;
  R.NamesProject = !R.Project.empty();
  if (!R.Flags)
    R.Project = absolutePath(R.Project);
  return R;
}

} // namespace clang::tidy::d3d12::audit
