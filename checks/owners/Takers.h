// Which functions may release what a field or a global holds, on any path and
// through any copies.

#ifndef D3D12_TIDY_OWNERS_TAKERS_H
#define D3D12_TIDY_OWNERS_TAKERS_H

#include "checks/machine/Sight.h"
#include "checks/machine/World.h"

namespace clang::tidy::d3d12::vm {

class Takers {
public:
  Takers(const Linked &Code, const Sight &Seen);

  /// Whether the object at the end of \p Path may be released because of what
  /// some function does for which \p By holds. Null stands for unseen code,
  /// which needs the owner's \p Header if it has one.
  bool mayTake(const AccessPath &Path, Name Header,
               llvm::function_ref<bool(const Routine *)> By) const;
  /// Whether it may release one of its arguments, the first aside.
  bool takesArgument(const Routine &Function) const;

private:
  /// A value goes to a field, a global, a parameter or a result; or to zero if
  /// it may be released.
  struct Edge {
    Name To;
    const Routine *In;
    /// It starts at a parameter, and so is the doing of whoever calls In.
    bool IsForCaller;
    /// What goes is only a part of what the node leads to.
    bool IsOfPart = false;
  };
  class Survey;

  bool leadsToRelease(Name From, llvm::function_ref<bool(const Routine *)> By,
                      bool OfPart) const;

  const Linked &Code;
  const Sight &Seen;
  llvm::DenseMap<Name, llvm::SmallVector<Edge, 2>> Edges;
  /// The name of each key, and the functions with a gap that has a name.
  llvm::DenseMap<Name, Name> Labels;
  llvm::DenseMap<Name, llvm::SmallVector<const Routine *, 1>> Unread;
};

} // namespace clang::tidy::d3d12::vm

#endif
