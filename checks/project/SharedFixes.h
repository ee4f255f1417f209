// The fixes for fields and globals that several files can name.

#ifndef D3D12_TIDY_PROJECT_SHAREDFIXES_H
#define D3D12_TIDY_PROJECT_SHAREDFIXES_H

#include "checks/project/Json.h"
#include "checks/project/Project.h"

namespace clang::tidy::d3d12 {

class SharedFixes {
public:
  void merge(const UnitFacts &Facts);
  /// A rewrite where all files allow it, and else for a leak a release.
  void plan(ArrayRef<Finding> Findings, const StorageTable &Table,
            const UnparsedText &Unparsed);
  /// Each finding has all of its fix, since it may be the only one that is left
  /// after a baseline. Null if there is none, and no reason to give.
  const Plan *of(const Finding &F) const;
  /// \p Refusal, which may name another pointer of the same declaration, as it
  /// is told for \p F.
  std::string reasonFor(const Finding &F, const std::string &Refusal) const;
  /// By the place of its warning, each fix of a single file that \p Table now
  /// speaks against.
  std::map<Position, Note> withdrawn(const StorageTable &Table) const;

private:
  const Plan *rewriteOf(const Finding &F) const;

  /// By the first key of each group, and that key by each of the others.
  std::map<std::string, SharedRewrite> Rewrites;
  std::map<std::string, std::string> GroupOf;
  TeardownNotes Teardowns;
  Carried Mended;
  std::map<std::string, Plan> Releases;
};

/// Edits of a field's fix and of a local's that others can stand for, if both
/// fixes are applied.
struct Shortcut {
  Edits OfField;
  Position OfLocal;
  Edits Instead;
};
std::vector<Shortcut> shortcutsIn(ArrayRef<FileReport> Reports);

} // namespace clang::tidy::d3d12

#endif
