// The sources of a project, however it is built.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_BUILD_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_BUILD_H

#include "tools/audit/input/Source.h"
#include "tools/audit/parse/Snapshot.h"

namespace clang::tidy::d3d12::audit {

struct Build {
  std::vector<Source> Sources;
  /// Files that the commands need and that are not on disk.
  Overlay Generated;
  std::vector<std::string> Notes;
  bool MadeOnWindows = false;
};

} // namespace clang::tidy::d3d12::audit

#endif
