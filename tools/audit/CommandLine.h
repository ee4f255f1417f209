// What the user asked of d3d12-audit.

#ifndef D3D12_TIDY_TOOLS_AUDIT_COMMANDLINE_H
#define D3D12_TIDY_TOOLS_AUDIT_COMMANDLINE_H

#include "tools/audit/Support.h"
#include "tools/audit/input/Source.h"
#include "tools/audit/report/Severity.h"

namespace clang::tidy::d3d12::audit {

struct Request {
  std::string Program;
  /// The absolute path of a folder, a database, a solution or a Visual Studio
  /// project, unless there are flags after '--'.
  std::string Project;
  /// Project was given, and is not just the current folder.
  bool NamesProject = false;
  std::string Configuration;
  std::optional<Arguments> Flags;
  std::vector<std::string> Files;
  Arguments ExtraArguments;
  /// What those named, before that flag was taken out.
  std::string Charset;
  std::string Checks, HeaderFilter;
  bool WindowsHeaders = false;
  std::string DirectXHeaders;
  std::string WindowsSdk;
  bool AllowIncomplete = false, ThirdParty = false;
  std::string SourceRoot;
  bool Fix = false, Diff = false;
  std::string Sarif, Baseline, WriteBaseline;
  std::string SarifCategory;
  bool SarifUnlimited = false;
  /// The least severity that gives status 1, if any does.
  std::optional<Severity> FailOn = Severity::Advice;
  unsigned Jobs = 0;
  std::string Cache;
  /// From 1, or 0 for a whole run.
  unsigned Shard = 0, Shards = 0;
  bool NoSharedHeaders = false;
  bool Verbose = false;
};

/// Answers --help and --version itself.
Expected<Request> parseCommandLine(int Argc, const char **Argv);

} // namespace clang::tidy::d3d12::audit

#endif
