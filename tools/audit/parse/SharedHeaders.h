// System headers parsed once for many files.
//
// Sources seldom begin with the same includes, so a common prefix would share
// little. Instead, the system headers that a group of sources mostly read, at
// whatever point, are precompiled, and so are the C++ libraries that any of
// them reads. The result of a parse with them counts only if digestUserCode()
// matches the scan, and unless it usesUnincluded().

#ifndef D3D12_TIDY_TOOLS_AUDIT_PARSE_SHAREDHEADERS_H
#define D3D12_TIDY_TOOLS_AUDIT_PARSE_SHAREDHEADERS_H

#include "tools/audit/parse/Precompiled.h"
#include "tools/audit/parse/Workers.h"

namespace clang::tidy::d3d12::audit {

class SharedHeaders {
public:
  explicit SharedHeaders(Snapshot &Files) : Files(Files) {}

  /// Both arguments must outlive this object.
  void add(const Source &S, const Scan &Scanned);

  /// Groups the sources that were added, so that they save the most.
  void formGroups();

  /// Precompiles the headers of the groups of \p Pending. Unless the run \p
  /// IsCold, that waits for a group's second parse: a cache may have the rest.
  void prepare(ArrayRef<const Source *> Pending, bool IsCold, Workers &Pool);

  /// The precompiled header for \p S, if there is one.
  const Precompiled *precompiledFor(const Source &S) const;

private:
  struct Group {
    /// The first one's order of includes is followed.
    std::vector<const Source *> Members;
    /// Theirs, in the same order.
    std::vector<const Scan *> Scans;
    /// The headers to precompile, but for those that any source may be given.
    FileSet Common;
    /// The cost of those that the members read, summed over the members.
    double Spared = 0;
    size_t Number = 0;
    size_t Parses = 0;
    bool Tried = false;
    std::unique_ptr<Precompiled> Result;

    double savings() const;
  };

  /// What two groups would be together.
  struct Union {
    bool KeepsAll;
    double Spared, Gain;
  };

  static Union unite(const Group &Host, const Group &Guest);
  static void merge(MutableArrayRef<Group> Compatible);
  static std::vector<std::string> prefixOf(const Group &G);
  void precompile(Group &G);

  Snapshot &Files;
  /// By what their members must have in common.
  llvm::StringMap<std::vector<Group>> Groups;
  llvm::DenseMap<const Source *, Group *> GroupOf;
};

} // namespace clang::tidy::d3d12::audit

#endif
