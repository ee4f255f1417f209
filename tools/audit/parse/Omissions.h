// The code that a source's preprocessor leaves out: headers that it does not
// find, and Direct3D 12 code in inactive blocks.

#ifndef D3D12_TIDY_TOOLS_AUDIT_PARSE_OMISSIONS_H
#define D3D12_TIDY_TOOLS_AUDIT_PARSE_OMISSIONS_H

#include "tools/audit/parse/Snapshot.h"

namespace clang {
class Preprocessor;
} // namespace clang

namespace clang::tidy::d3d12::audit {

struct MissingHeader {
  std::string Name;
  /// Null for a header that the command names.
  Snapshot::Entry *Includer;
  unsigned Line;
};

struct InactiveBlock {
  Snapshot::Entry *File;
  unsigned Line;
  /// The macros that its #if tests, in order.
  std::vector<std::string> Macros;
  unsigned Offset, Size;
};

struct Omissions {
  std::vector<MissingHeader> Headers;
  std::vector<InactiveBlock> Blocks;
  /// The headers for Direct3D that such blocks would include.
  std::vector<Snapshot::Entry *> Unincluded;
};

/// Fills \p Result as \p PP runs in \p Directory.
void recordOmissions(Preprocessor &PP, StringRef Directory, Snapshot &Files,
                     Omissions &Result);

} // namespace clang::tidy::d3d12::audit

#endif
