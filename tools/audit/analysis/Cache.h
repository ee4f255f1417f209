// Outcomes kept between runs.

#ifndef D3D12_TIDY_TOOLS_AUDIT_ANALYSIS_CACHE_H
#define D3D12_TIDY_TOOLS_AUDIT_ANALYSIS_CACHE_H

#include "tools/audit/analysis/Analyse.h"

namespace clang::tidy::d3d12::audit {

/// A folder with one file for each outcome, named by the hash of all that it
/// depends on. Folders can be joined by copying, and shared by running audits.
class Cache {
public:
  /// \p Program is this executable, since another build may find other things.
  static Expected<Cache> open(StringRef Directory, StringRef Program);

  /// \p Told is the digest of what \p U is to be told about other files.
  /// An entry that is damaged counts as missing.
  std::optional<Outcome> load(const Unit &U, StringRef Told) const;
  Error store(const Unit &U, StringRef Told, const Outcome &Result) const;

private:
  Cache(StringRef Directory, std::string Version)
      : Directory(Directory), Version(std::move(Version)) {}

  std::string keyOf(const Unit &U, StringRef Told) const;

  std::string Directory, Version;
};

} // namespace clang::tidy::d3d12::audit

#endif
