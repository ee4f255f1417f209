// Scopes, and the ways out of them.

#include "checks/lowering/Lowering.h"

namespace clang::tidy::d3d12 {

/// Destroys the locals after \p Outer, in order, where the order can be seen.
void Lowering::unwindTo(ScopeId Outer, const Site &S, Fact::Flag Flags,
                        bool Parameters) {
  auto Unwind = [&](uint32_t Depth) {
    Build.emit({Op::Unwind, NoId, NoId, Flags, Depth}, S);
  };
  // A limit keeps n exits past n guards from costing n squared.
  unsigned Budget = 8;
  for (ScopeId Id = Scope.lastNoisy(Scope.Current);
       Id != NoId && Scope[Id].Depth > Scope.depthOf(Outer) &&
       (Out.StructuredTry || Budget--);) {
    const Scopes::Local L = Scope[Id];
    Id = Scope.lastNoisy(L.Outer);
    Unwind(L.Depth + 1);
    if (L.Finally) {
      finally(L);
      continue;
    }
    emit(Op::Call, NoId, S);
    const Contract *Known = L.Destructor && L.Destructor->isUserProvided()
                                ? Callees.contractOf(*L.Destructor)
                                : nullptr;
    if (Known && !Known->Quiet)
      applyGpuSteps(
          Known->Gpu[unsigned(Outcome::Zero)] | GpuStep::MayHaveWaited, S);
    else if (!Known)
      emit(Op::Wait, NoId, S, Fact::Perhaps);
  }
  Unwind(Parameters ? 0 : Scope.depthOf(Outer) + 1);
}

void Lowering::closeScope(ScopeId Outer, SourceLocation End) {
  if (Scope.Current != Outer)
    unwindTo(Outer, {nullptr, nullptr, End}, Fact::Implicit);
  Scope.Current = Outer;
}

void Lowering::endTemporaries(bool HadAny, const Stmt *S) {
  if (HadAny)
    Build.emit({Op::Unwind, NoId, NoId, Fact::Implicit, Scope.nextDepth()},
               {nullptr, nullptr, S ? S->getEndLoc() : SourceLocation()});
}

void Lowering::jump(const Stmt &S, Target To) {
  Build.emit({Op::Jump, NoId, NoId, Fact::None, To.Block}, {&S});
  unwindTo(To.Scope, {&S});
  Build.edge(To.Block);
  Build.deadEnd();
}

void Lowering::raise(const Stmt &S) {
  if (!Handlers.empty())
    return jump(S, Handlers.back());
  const auto *Type = Out.Function.getType()->getAs<FunctionProtoType>();
  if (!Type || isUnresolvedExceptionSpec(Type->getExceptionSpecType()) ||
      !Type->isNothrow()) {
    Build.emit({Op::Jump, NoId, NoId, Fact::None, NoId}, {&S});
    unwindTo(NoId, {&S}, Fact::None, /*Parameters=*/true);
    Build.emit({Op::Exit, NoId, NoId, Fact::None, uint32_t(Outcome::Throws)},
               {&S});
  }
  Build.deadEnd();
}

void Lowering::leave(const Site &S, const Operand &Value) {
  const QualType Type = Out.Function.getReturnType();
  const Range Possible = Type->isSignedIntegerOrEnumerationType()
                             ? Range::any()
                             : Range::atLeast(0);

  SmallVector<unsigned, 3> Outcomes;
  for (unsigned Each = 0; Each != std::size(SignRanges); ++Each)
    if (!Value.Value.meet(Possible).meet(SignRanges[Each]).isEmpty())
      Outcomes.push_back(Each);
  if (Outcomes.empty())
    Outcomes.push_back(unsigned(Outcome::Positive));
  unwindTo(NoId, S, Fact::None, /*Parameters=*/true);
  const BlockId From = Build.current();
  for (unsigned Each : Outcomes) {
    if (Outcomes.size() > 1) {
      Build.resume(From);
      Build.fallInto(Build.newBlock());
      // A pointer has no sign.
      assume(Value,
             Each == unsigned(Outcome::Positive) && Possible.Low == 0
                 ? Range::nonZero()
                 : SignRanges[Each],
             {nullptr, nullptr, S.Loc});
    }
    Build.emit({Op::Exit, NoId, NoId, Fact::None, Each}, S);
  }
  Build.deadEnd();
}

Lowering::Target &Lowering::label(const LabelDecl *Label) {
  auto [It, IsNew] = Labels.try_emplace(Label);
  if (IsNew)
    It->second = {Build.newBlock(), NoId};
  return It->second;
}

/// Which scopes a goto leaves is known only once its label has been seen.
void Lowering::resolveGotos() {
  for (auto [Goto, From] : std::exchange(Gotos, {})) {
    const Target To = label(Goto->getLabel());
    Build.resume(From.Block);
    Scope.Current = From.Scope;
    Build.emit({Op::Jump, NoId, NoId, Fact::None, To.Block}, {Goto});
    unwindTo(Scope.common(From.Scope, To.Scope), {Goto});
    Build.edge(To.Block);
  }
}

} // namespace clang::tidy::d3d12
