// Scopes, and the ways out of them.

#include "checks/lowering/Lowering.h"

namespace clang::tidy::d3d12 {

void Lowering::pushLocal(QualType Type) {
  Local New{Scope, depth(), Scope == NoId ? NoId : Locals[Scope].Noisy,
            nullptr};
  if (Type->isDependentType() || !isQuietToDestroy(Type)) {
    New.Noisy = Locals.size();
    if (const auto *Class = Type->getAsCXXRecordDecl();
        Class && Class->hasDefinition())
      New.Destructor = Class->getDestructor();
  }
  Scope = Locals.size();
  Locals.push_back(New);
}

/// Destroys the locals after \p Outer, in order, where the order can be seen.
void Lowering::unwindTo(uint32_t Outer, const Site &S, Fact::Flag Flags,
                        bool Parameters) {
  auto Unwind = [&](uint32_t Depth) {
    Build.emit({Op::Unwind, NoId, NoId, Flags, Depth}, S);
  };
  // A limit keeps n exits past n guards from costing n squared.
  unsigned Budget = 8;
  for (uint32_t Id = Scope == NoId ? NoId : Locals[Scope].Noisy;
       Id != NoId && Locals[Id].Depth > depthOf(Outer) &&
       (Out.StructuredTry || Budget--);) {
    const Local L = Locals[Id];
    Id = L.Outer == NoId ? NoId : Locals[L.Outer].Noisy;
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
  Unwind(Parameters ? 0 : depthOf(Outer) + 1);
}

void Lowering::closeScope(uint32_t Outer, SourceLocation End) {
  if (Scope != Outer)
    unwindTo(Outer, {nullptr, nullptr, End}, Fact::Implicit);
  Scope = Outer;
}

void Lowering::endTemporaries(bool HadAny, const Stmt *S) {
  if (HadAny)
    Build.emit({Op::Unwind, NoId, NoId, Fact::Implicit, depth()},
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
    uint32_t Common = From.Scope;
    for (uint32_t Other = To.Scope; Common != Other;) {
      uint32_t &Deeper = depthOf(Common) > depthOf(Other) ? Common : Other;
      Deeper = Locals[Deeper].Outer;
    }
    Build.resume(From.Block);
    Scope = From.Scope;
    Build.emit({Op::Jump, NoId, NoId, Fact::None, To.Block}, {Goto});
    unwindTo(Common, {Goto});
    Build.edge(To.Block);
  }
}

} // namespace clang::tidy::d3d12
