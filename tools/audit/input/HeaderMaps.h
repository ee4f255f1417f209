// Telling Clang which file an #include means.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_HEADERMAPS_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_HEADERMAPS_H

#include "tools/audit/input/Source.h"
#include "tools/audit/parse/Snapshot.h"

namespace clang::tidy::d3d12::audit {

/// What the includes of one source are taken to mean. Unlike an include folder,
/// this brings in no other file that could hide a system header.
struct InferredIncludes {
  /// By name in lower case. Null where the name is not to be given a meaning.
  using Names = llvm::StringMap<Snapshot::Entry *>;
  Names Any;
  /// Those that a system header also has, which angled includes still get.
  Names Quoted;
  /// The system headers that stand in for a copy that is missing.
  llvm::StringMap<StringRef> Substitutes;
};

/// Gives the cl commands of sources header maps, and the same ones as long as
/// they agree.
class HeaderMaps {
public:
  void add(Source &S, const InferredIncludes &Inferred);

  /// Puts the maps in \p Files, and their flags in the commands.
  void finish(Snapshot &Files);

private:
  struct Group {
    InferredIncludes Inferred;
    std::vector<Source *> Members;
  };
  std::vector<Group> Groups;
};

} // namespace clang::tidy::d3d12::audit

#endif
