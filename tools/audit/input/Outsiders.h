// Other people's code, which is read but neither warned about nor edited.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_OUTSIDERS_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_OUTSIDERS_H

#include "tools/audit/input/Project.h"
#include "llvm/Support/Regex.h"

namespace clang::tidy::d3d12::audit {

class Outsiders {
public:
  Outsiders(const Request &R, const Project &P);

  /// Whether \p File is other people's, and the user has not named it.
  bool has(StringRef File) const;

private:
  bool isForeign(StringRef Relative) const;

  bool WantsAll;
  std::string Root;
  /// From the root, each with a slash at its end.
  std::vector<std::string> Submodules, Named;
  std::vector<llvm::Regex> Filters;
};

} // namespace clang::tidy::d3d12::audit

#endif
