// What a source reads, without parsing it.

#ifndef D3D12_TIDY_TOOLS_AUDIT_PARSE_SCAN_H
#define D3D12_TIDY_TOOLS_AUDIT_PARSE_SCAN_H

#include "tools/audit/input/Source.h"
#include "tools/audit/parse/Omissions.h"

namespace clang::tidy::d3d12::audit {

/// Sorted by address.
using FileSet = std::vector<Snapshot::Entry *>;

/// A line that brings in system headers, or that configures them.
struct HeaderDirective {
  std::string Text;
  /// The header of an #include.
  Snapshot::Entry *Header = nullptr;
};

struct Scan {
  FileSet UserFiles, SystemHeaders;
  /// The user's directives that concern system headers, in order.
  std::vector<HeaderDirective> Directives;
  /// A hash of which system headers saw which of the user's macros.
  std::string HeaderSettings;
  /// A hash of the compiler's options and of every file that it looked for.
  std::string Inputs;
  /// See digestUserCode().
  std::string UserCode;
  Omissions LeftOut;
  /// Whether the preprocessor reached the end.
  bool Finished = false;
  bool MeetsUnreadable = false;
  bool Crashed = false;
  /// The names that it has met of macros that were left out. With any, nothing
  /// else can be trusted.
  std::vector<StringRef> Missed;
};

struct Replay;

/// Preprocesses \p S, looking only at the directives of system headers, and
/// only at those of \p Short where it has a header.
Scan scan(const Source &S, Snapshot &Files, const Replay &Short);

} // namespace clang::tidy::d3d12::audit

#endif
