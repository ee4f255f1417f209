#ifndef D3D12_TIDY_LOWERING_SCOPES_H
#define D3D12_TIDY_LOWERING_SCOPES_H

#include "checks/facts/Facts.h"
#include "clang/AST/DeclCXX.h"

namespace clang::tidy::d3d12 {

/// The locals in scope at some point, by the last of them. NoId for none.
using ScopeId = uint32_t;

/// The locals of a function, as a tree in which each hangs from the one that
/// is declared before it and is still in scope.
class Scopes {
public:
  struct Local {
    ScopeId Outer;
    uint32_t Depth;
    /// The innermost local up to this one whose destructor calls something.
    ScopeId Noisy;
    const CXXDestructorDecl *Destructor = nullptr;
    /// In place of a variable, the block that leaving a `__try` runs.
    const Stmt *Finally = nullptr;
  };

  /// Brings a local into scope, and returns its depth.
  uint32_t push(QualType Type);
  /// The end of the last local calls something, whatever its type.
  void makeNoisy() { Locals[Current].Noisy = Current; }
  void pushFinally(const Stmt &Block);

  const Local &operator[](ScopeId Id) const { return Locals[Id]; }
  uint32_t depthOf(ScopeId Id) const {
    return Id == NoId ? 0 : Locals[Id].Depth;
  }
  /// That of a temporary, or of the next local.
  uint32_t nextDepth() const { return depthOf(Current) + 1; }
  ScopeId lastNoisy(ScopeId Id) const {
    return Id == NoId ? NoId : Locals[Id].Noisy;
  }
  /// What a jump between the two leaves in scope.
  ScopeId common(ScopeId A, ScopeId B) const;

  ScopeId Current = NoId;

private:
  Local &add();

  std::vector<Local> Locals;
};

} // namespace clang::tidy::d3d12

#endif
