// The .clang-tidy options of each file.

#include "tools/audit/input/Configuration.h"
#include "checks/report/Finding.h"
#include "clang-tidy/GlobList.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/SourceMgr.h"

namespace clang::tidy::d3d12::audit {

static constexpr StringRef NoChecks = "-*";

static ClangTidyOptions defaultOptions() {
  ClangTidyOptions Options = ClangTidyOptions::getDefaults();
  Options.HeaderFilterRegex = ".*";
  return Options;
}

Configuration::Configuration(ClangTidyOptions Override)
    : FileOptionsProvider({}, defaultOptions(), std::move(Override)) {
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

Expected<ClangTidyOptions> Configuration::optionsFor(StringRef File) {
  std::string Checks;
  for (const OptionsSource &Layer : getRawOptions(File))
    if (Layer.second != OptionsSourceTypeCheckCommandLineOption)
      Checks += Layer.first.Checks.value_or("") + ",";
  if (!FirstError.empty())
    return createStringError(FirstError);
  if (!StringRef(Checks).contains("d3d12"))
    Checks = "*,";
  GlobList Enabled(Checks + OverrideOptions.Checks.value_or(""));

  ClangTidyOptions Options = getOptions(File);
  Options.Checks = NoChecks;
  for (const CheckInfo &Each : AllChecks)
    if (Enabled.contains(Each.Name))
      *Options.Checks += "," + Each.Name.str();
  // The checks skip system headers, and a warning already fails the run.
  Options.SystemHeaders = false;
  Options.WarningsAsErrors = "";
  return Options;
}

bool enablesAnyCheck(const ClangTidyOptions &Options) {
  return Options.Checks != NoChecks;
}

} // namespace clang::tidy::d3d12::audit
