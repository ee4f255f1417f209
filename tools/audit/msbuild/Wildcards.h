// Paths with '*', '?' and '**'.

#ifndef D3D12_TIDY_TOOLS_AUDIT_MSBUILD_WILDCARDS_H
#define D3D12_TIDY_TOOLS_AUDIT_MSBUILD_WILDCARDS_H

#include "tools/audit/msbuild/Context.h"

namespace clang::tidy::d3d12::audit::msbuild {

inline bool hasWildcard(StringRef Escaped) {
  return Escaped.find_first_of("*?") != StringRef::npos;
}

/// Ignores letter case, as Windows does.
class Wildcard {
public:
  /// \p Pattern is a full path.
  explicit Wildcard(StringRef Pattern);

  bool matches(StringRef FullPath) const;

  /// The files that match, from the folder before the first wildcard, sorted.
  /// Adds the number of names that it looked at to \p Listed.
  std::vector<std::string> list(Context &C, size_t &Listed) const;

private:
  std::string Pattern;
  /// In lower case. The first \c Fixed have no wildcard.
  std::vector<std::string> Parts;
  size_t Fixed = 0;
};

/// \p Pattern up to and with the last slash before its first wildcard.
StringRef fixedFolder(StringRef Pattern);

} // namespace clang::tidy::d3d12::audit::msbuild

#endif
