// The .clang-tidy options of each file.

#include "tools/audit/input/Configuration.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/SourceMgr.h"

namespace clang::tidy::d3d12::audit {

static ClangTidyOptions defaultOptions() {
  ClangTidyOptions Options = ClangTidyOptions::getDefaults();
  Options.HeaderFilterRegex = ".*";
  return Options;
}

static ClangTidyOptions overridesOf(const Request &R) {
  ClangTidyOptions Override;
  if (!R.Checks.empty())
    Override.Checks = R.Checks;
  if (!R.HeaderFilter.empty())
    Override.HeaderFilterRegex = R.HeaderFilter;
  Override.ExtraArgs = R.ExtraArguments;
  return Override;
}

Configuration::Configuration(const Request &R)
    : FileOptionsProvider({}, defaultOptions(), overridesOf(R)) {
  // clang-tidy would print the error and go on without the file's options.
  ConfigHandlers.front().second = [this](llvm::MemoryBufferRef File) {
    // Until LLVM 16, every dumped configuration had this key.
    const std::string Text =
        llvm::Regex("^AnalyzeTemporaryDtors:.*$", llvm::Regex::Newline)
            .sub("", File.getBuffer());
    auto Options = parseConfigurationWithDiags(
        {Text, File.getBufferIdentifier()}, [&](const llvm::SMDiagnostic &D) {
          if (FirstError.empty() && D.getKind() == llvm::SourceMgr::DK_Error)
            FirstError = llvm::formatv("{0}:{1}: {2}", D.getFilename(),
                                       D.getLineNo(), D.getMessage());
        });
    return Options ? *Options : ClangTidyOptions();
  };
}

Expected<const Configuration::Settings &> Configuration::of(StringRef File) {
  const StringRef Folder = llvm::sys::path::parent_path(File);
  if (const auto Known = ByFolder.find(Folder); Known != ByFolder.end())
    return Known->second;
  // clang-tidy prints an error for each folder on the way that is missing.
  const std::string Path =
      absolutePath("-", innermost(Folder, [](StringRef Each) {
                     return llvm::sys::fs::is_directory(Each);
                   }));
  std::string Globs;
  for (const auto &[Layer, Origin] : getRawOptions(Path)) {
    const bool IsOverride = Origin == OptionsSourceTypeCheckCommandLineOption;
    if (Error E = checkSpelling(Layer))
      return createStringError((IsOverride ? "--checks" : Origin) + ": " +
                               toString(std::move(E)));
    if (!IsOverride)
      Globs += Layer.Checks.value_or("") + ",";
  }
  if (!FirstError.empty())
    return createStringError(FirstError);

  Settings &New = ByFolder[Folder];
  New = {getOptions(Path),
         enabledChecks(Globs, OverrideOptions.Checks.value_or(""))};
  // The checks skip system headers, and a warning already fails the run.
  New.Options.SystemHeaders = false;
  New.Options.WarningsAsErrors = "";
  return New;
}

std::string toGlobs(CheckSet Checks) {
  std::string Globs = "-*";
  for (const auto &[Index, Each] : llvm::enumerate(AllChecks))
    if (Checks[Index])
      Globs += "," + Each.Name.str();
  return Globs;
}

} // namespace clang::tidy::d3d12::audit
