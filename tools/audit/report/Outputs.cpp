#include "tools/audit/report/Outputs.h"
#include "tools/audit/input/FileNames.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace clang::tidy::d3d12::audit {

namespace fs = llvm::sys::fs;

namespace {

struct OutputKind {
  StringRef Flag, Name;
  /// What such a file has in it. It need not parse: one that is cut short, or
  /// has a merge conflict, is there to be replaced.
  StringRef Pattern;
};

} // namespace

static constexpr OutputKind Sarif{
    "--sarif", "SARIF",
    R"re("\$schema" *: *"[^"]*sarif|"runs" *:.*"driver" *:)re"};
static constexpr OutputKind Baseline{
    "--write-baseline", "a baseline",
    R"re("findings" *: *\[[[:space:]]*]|"fingerprint" *: *"[0-9a-f]{32}:)re"};

static Error checkOutput(StringRef Path, const OutputKind &Kind) {
  if (Path.empty() || Path == "-")
    return Error::success();
  auto Refuse = [&](const Twine &Why) {
    return createStringError(Kind.Flag + " will not write '" + Path +
                             "': " + Why);
  };
  if (isSource(Path) || kindOf(Path) == FileKind::Header)
    return Refuse("that is the name of a source");
  if (fs::is_directory(Path))
    return Refuse("it is a folder");
  if (!fs::is_directory(llvm::sys::path::parent_path(absolutePath(Path))))
    return Refuse("its folder does not exist");
  if (!fs::is_regular_file(Path))
    return Error::success();
  Expected<std::string> Contents = readText(Path);
  if (!Contents)
    return Contents.takeError();
  const StringRef Text = StringRef(*Contents).trim();
  if (Text.empty() ||
      (Text.starts_with("{") && llvm::Regex(Kind.Pattern).match(Text)))
    return Error::success();
  return Refuse("it exists and is not " + Kind.Name +
                "; delete it, or name another file");
}

Error checkOutputs(const Request &R) {
  for (const std::string &Other : {R.Baseline, R.WriteBaseline})
    if (!R.Sarif.empty() && !Other.empty() &&
        (absolutePath(R.Sarif) == absolutePath(Other) ||
         fs::equivalent(R.Sarif, Other)))
      return createStringError("'" + R.Sarif +
                               "' cannot be both SARIF and a baseline");
  if (Error E = checkOutput(R.Sarif, Sarif))
    return E;
  return checkOutput(R.WriteBaseline, Baseline);
}

} // namespace clang::tidy::d3d12::audit
