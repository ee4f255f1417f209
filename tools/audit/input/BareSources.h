// Commands for sources that no build describes.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_BARESOURCES_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_BARESOURCES_H

#include "tools/audit/input/Selection.h"
#include "llvm/ADT/StringSet.h"

namespace clang::tidy::d3d12::audit {

class BareSources {
public:
  BareSources(const Repository &Repo, IncludeGraph &Graph, Snapshot &Files);

  /// The repository's sources but for \p Taken and those that are part of
  /// another. Their commands are good for following includes, and lack what
  /// inferFlags() adds. No include of a source that \p IsForeign is followed.
  void addSources(const llvm::StringSet<> &Taken,
                  llvm::function_ref<bool(StringRef)> IsForeign,
                  std::vector<Candidate> &Candidates);

  /// The Direct3D headers that none of the analysed \p Candidates includes.
  void addHeaders(std::vector<Candidate> &Candidates);

private:
  std::optional<Candidate> toCandidate(StringRef Path);
  ArrayRef<std::string> prefixHeadersFor(StringRef Path) const;

  const Repository &Repo;
  IncludeGraph &Graph;
  Snapshot &Files;
  bool MayBeMinGW = false;
  /// By folder.
  llvm::StringMap<std::vector<std::string>> PrefixHeaders;
};

} // namespace clang::tidy::d3d12::audit

#endif
