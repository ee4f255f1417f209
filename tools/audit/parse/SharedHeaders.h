// System headers parsed once for many files.
//
// Sources seldom begin with the same includes, so a common prefix would share
// little. Instead, the system headers that a group of sources all read, at
// whatever point, are precompiled and read first. That can change the meaning
// of the user's code, as windows.h does with every 'DrawText' after it, so the
// result of such a parse counts only if digestUserCode() matches the scan.

#ifndef D3D12_TIDY_TOOLS_AUDIT_PARSE_SHAREDHEADERS_H
#define D3D12_TIDY_TOOLS_AUDIT_PARSE_SHAREDHEADERS_H

#include "tools/audit/parse/Scan.h"
#include "tools/audit/parse/Workers.h"
#include <deque>

namespace clang {
class CompilerInvocation;
} // namespace clang

namespace clang::tidy::d3d12::audit {

class SharedHeaders {
public:
  explicit SharedHeaders(Snapshot &Files) : Files(Files) {}
  SharedHeaders(const SharedHeaders &) = delete;
  ~SharedHeaders();

  /// Puts \p S in the group where it saves the most. Both arguments must
  /// outlive this object.
  void add(const Source &S, const Scan &Scanned);

  /// Precompiles the headers that at least two of \p Pending will use.
  void prepare(ArrayRef<const Source *> Pending, Workers &Pool);

  /// The precompiled header for \p S, if there is one.
  StringRef precompiledFor(const Source &S) const;

  static void use(StringRef Precompiled, CompilerInvocation &Invocation);

private:
  struct Group {
    /// The member whose order of includes is followed.
    const Source *Leader;
    const Scan *LeaderScan;
    /// The headers that every member reads.
    FileSet Common;
    size_t Number;
    size_t Members = 1;
    bool Attempted = false;
    std::string Precompiled;
  };

  void precompile(Group &G);

  Snapshot &Files;
  /// By what their members must have in common.
  llvm::StringMap<std::deque<Group>> Groups;
  llvm::DenseMap<const Source *, Group *> GroupOf;
};

} // namespace clang::tidy::d3d12::audit

#endif
