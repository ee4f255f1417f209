#include "checks/lowering/Scopes.h"
#include "checks/model/SmartPointers.h"

namespace clang::tidy::d3d12 {

Scopes::Local &Scopes::add() {
  Locals.push_back({Current, nextDepth(), lastNoisy(Current)});
  Current = Locals.size() - 1;
  return Locals.back();
}

uint32_t Scopes::push(QualType Type) {
  Local &New = add();
  if (Type->isDependentType() || !isQuietToDestroy(Type)) {
    New.Noisy = Current;
    if (const auto *Class = Type->getAsCXXRecordDecl();
        Class && Class->hasDefinition())
      New.Destructor = Class->getDestructor();
  }
  return New.Depth;
}

void Scopes::pushFinally(const Stmt &Block) {
  Local &New = add();
  New.Noisy = Current;
  New.Finally = &Block;
}

ScopeId Scopes::common(ScopeId A, ScopeId B) const {
  while (A != B) {
    ScopeId &Deeper = depthOf(A) > depthOf(B) ? A : B;
    Deeper = Locals[Deeper].Outer;
  }
  return A;
}

} // namespace clang::tidy::d3d12
