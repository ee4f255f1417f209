// Scans of many sources, each made shorter by what the others have shown.

#ifndef D3D12_TIDY_TOOLS_AUDIT_PARSE_SCANNER_H
#define D3D12_TIDY_TOOLS_AUDIT_PARSE_SCANNER_H

#include "tools/audit/parse/Replay.h"

namespace clang::tidy::d3d12::audit {

/// Leaves out the system's macros that no source has needed so far, and scans
/// again where one is needed after all. So the result is that of a full scan.
class Scanner {
public:
  /// \p Sources only saves time.
  Scanner(Snapshot &Files, FileSet Sources)
      : Files(Files), Read(std::move(Sources)) {}

  /// Thread-safe.
  Scan scan(const Source &S);

private:
  std::shared_ptr<const Replay> shortForm(const Arguments &Command);
  void learn(const Scan &Full, ArrayRef<StringRef> Names);

  Snapshot &Files;
  std::mutex Mutex;
  FileSet Read, SystemHeaders;
  std::vector<StringRef> Missed;
  /// Null once it is out of date.
  std::shared_ptr<const Replay> Short = std::make_shared<Replay>();
};

} // namespace clang::tidy::d3d12::audit

#endif
