// A call to a function that has a contract: one branch for each outcome.

#include "checks/lowering/CallLowering.h"
#include "llvm/ADT/SmallBitVector.h"

namespace clang::tidy::d3d12 {

CellId CallLowering::resolve(const CallInfo &C, const PortPath &Path) {
  ArrayRef<Step> Steps = Path.Steps;
  CellId Id = NoId;
  switch (Path.Root) {
  case PortPath::This: {
    const auto *Method = dyn_cast<CXXMethodDecl>(C.Callee);
    Id = Method && Method->getParent()->isLambda() ? Where.This : C.This;
    break;
  }
  case PortPath::Variable:
    Id = Where.variable(*Path.Var);
    break;
  case PortPath::Globals:
    return Where.Globals;
  case PortPath::Result:
    return NoId;
  case PortPath::Parameter: {
    if (Path.Index >= C.Args.size() || C.Args[Path.Index].View)
      return NoId;
    const Operand &Arg = C.Args[Path.Index];
    const bool IsPointer = C.ArgExprs[Path.Index]->getType()->isPointerType();
    Id = Arg.Cell;
    if (Arg.Decayed && Steps.empty()) {
      return Arg.Address;
    } else if (Arg.Decayed && Steps[0].Kind == Step::Index) {
      Id = Arg.Address;
    } else if (Arg.Address != NoId) {
      if (Steps.empty() ||
          (Steps[0].Kind == Step::Index && Steps[0].Number != 0))
        return Steps.empty() && IsPointer ? Arg.Address : NoId;
      Id = pointee(Arg);
      Steps = Steps.drop_front();
    }
    break;
  }
  }
  for (const Step &Each : Steps)
    Id = Where.child(Id, Each);
  return Id;
}

void CallLowering::applyGpuSteps(GpuStep Steps, const Site &S) {
  const bool MayWait = hasAny(Steps, GpuStep::MayHaveWaited | GpuStep::Waited);
  if (hasAny(Steps, GpuStep::Submitted))
    emit(Op::Submit, NoId, S, flagIf(MayWait, Fact::Perhaps));
  if (MayWait)
    emit(Op::Wait, NoId, S,
         flagIf(!hasAny(Steps, GpuStep::Waited), Fact::Perhaps));
  if (hasAny(Steps, GpuStep::Unloaded))
    emit(Op::Unload, NoId, S);
}

static Outcome firstOf(OutcomeSet Group) {
  return Outcome(llvm::countr_zero(unsigned(Group)));
}

/// The outcomes that differ in nothing but the result, as sets.
static SmallVector<OutcomeSet, 4> distinctOutcomes(const Contract &Known) {
  auto AreAlike = [&](Outcome First, Outcome Second) {
    auto Allowed = [&](OutcomeSet Set) {
      return includes(Set, First) == includes(Set, Second);
    };
    const auto A = unsigned(First), B = unsigned(Second);
    return Second != Outcome::Throws && Known.Gpu[A] == Known.Gpu[B] &&
           llvm::all_of(Known.Ports,
                        [&](const Port &P) { return P.On[A] == P.On[B]; }) &&
           llvm::all_of(Known.Guards, [&](const Contract::Guard &G) {
             return llvm::all_of(G.Allows, Allowed);
           });
  };
  SmallVector<OutcomeSet, 4> Groups;
  for (unsigned Index = 0; Index != NumOutcomes; ++Index) {
    const auto Each = Outcome(Index);
    if (!Known.mayEndIn(Each))
      continue;
    auto *Like = llvm::find_if(Groups, [&](OutcomeSet Group) {
      return AreAlike(firstOf(Group), Each);
    });
    if (Like == Groups.end())
      Groups.push_back(setOf(Each));
    else
      *Like |= setOf(Each);
  }
  return Groups;
}

/// The numbers of the given signs.
static Range rangeOf(OutcomeSet Signs) {
  if (Signs == (OutcomeSet::Negative | OutcomeSet::Positive))
    return Range::nonZero();
  const bool HasZero = includes(Signs, Outcome::Zero);
  return {includes(Signs, Outcome::Negative) ? Range::Min
          : HasZero                          ? 0
                                             : 1,
          includes(Signs, Outcome::Positive) ? Range::Max
          : HasZero                          ? 0
                                             : -1};
}

/// The signs that the guarded argument may have if the call ends in \p Group.
static OutcomeSet signsFor(const Contract::Guard &G, OutcomeSet Group) {
  OutcomeSet Signs = OutcomeSet::None;
  for (const auto &[Sign, Allowed] : llvm::enumerate(G.Allows))
    Signs |= flagIf(hasAny(Allowed, Group), setOf(Outcome(Sign)));
  return Signs;
}

CallLowering::BoundPort CallLowering::bind(const CallInfo &C, const Port &P) {
  const Expr &E = *C.Call;
  const bool IsArgument =
      P.Path.Root == PortPath::Parameter && P.Path.Index < C.Args.size();
  const Operand Arg = IsArgument ? C.Args[P.Path.Index] : Operand();
  const Site S{&E, P.Path.Steps.size() <= 1 ? Arg.Named : nullptr,
               E.getExprLoc(), &P};
  if (P.Path.Root == PortPath::Result) {
    HasTemporaries = true;
    return {P, temporary(E.getType(), C.Name), S};
  }
  const CellId Id =
      P.ByValue && Arg.Address != NoId ? NoId : resolve(C, P.Path);
  if (!P.ByValue || Id == NoId || P.isNeutral())
    return {P, Id, S};
  // The callee works on a copy of an argument that is passed by value.
  const CellId Copy =
      temporary(C.ArgExprs[P.Path.Index]->getType(), Cells[Id].Name);
  HasTemporaries = true;
  store(Copy, Arg, {&E});
  return {P, Copy, S};
}

/// What the ports leave unsaid of the arguments follows COM's conventions.
void CallLowering::passOtherArguments(const CallInfo &C, const Contract &Known,
                                      ArrayRef<BoundPort> Ports) {
  llvm::SmallBitVector Described(C.Args.size());
  for (const BoundPort &Each : Ports) {
    const PortPath &Path = Each.Of.Path;
    if (Path.Root == PortPath::Parameter && Each.Cell != NoId &&
        (Path.Steps.empty() ||
         (holdsObjects(C.Args[Path.Index].Address) && Path.Steps.size() == 1)))
      Described.set(Path.Index);
  }
  for (const auto &[Index, Arg] : llvm::enumerate(C.Args)) {
    const QualType Type = C.Types[Index];
    const bool Erased =
        !Arg.View && !Type.isNull() &&
        (holdsObjects(Arg.Cell)
             ? !isInterfacePointer(Type.getNonReferenceType()) &&
                   !isSmartPointer(Type.getNonReferenceType())
             : holdsObjects(Arg.Address) && Type->isVoidPointerType());
    const bool AsBytes = Arg.Address != NoId && !Type.isNull() &&
                         Type->isVoidPointerType() &&
                         Type->getPointeeType().isConstQualified();
    const bool AsInput = Arg.Resets && !Type.isNull() &&
                         Type->isPointerType() &&
                         Type->getPointeeType().isConstQualified();
    const bool ByValueStruct =
        !Type.isNull() && Type->isRecordType() && !isApiStruct(Type);
    if (!Described[Index] &&
        (Erased || AsBytes || hidesHandle(Arg, Type) || Type.isNull() ||
         AsInput || ByValueStruct || Known.Imported)) {
      passArgument(C, Index);
    } else if (Arg.Resets) {
      addressed(Arg, C.Call);
    } else if (!Described[Index] && !holdsObjects(Arg.Address)) {
      use(Arg, C.Call,
          flagIf(!Arg.View && !holdsObjects(Arg.Cell), Fact::OnlyCompares));
    }
  }
}

/// What the callee changes other than through its ports.
void CallLowering::applySideEffects(const CallInfo &C, const Contract &Known) {
  if (Known.Imported) {
    const auto *Method = dyn_cast<CXXMethodDecl>(C.Callee);
    reach(Method && Method->isConst() ? NoId : C.This, C.Call);
    reach(Where.Globals, C.Call);
  }
  for (const FieldDecl *Field : Known.OtherFields) {
    Out.CalleesFields.insert(Field);
    change(Where.everyField(*Field), C.Call);
  }
  for (const PortPath &Path : Known.Writes)
    change(resolve(C, Path), C.Call);
  for (const PortPath &Path : Known.Reaches) {
    const CellId Id = resolve(C, Path);
    if (holdsObjects(Id))
      emit(Op::Escape, Id, {C.Call});
    // The callee may have kept its address, as in a list of listeners.
    if (Id != NoId && Cells[Where.rootOf(Id)].diesWithScope() &&
        Path.Root != PortPath::Variable)
      mayKeepAddressOf(Id, C.Call);
    reach(Id, C.Call);
  }
}

void CallLowering::applyUses(const CallInfo &C, const BoundPort &To,
                             const Effect &Does) {
  if (Does.uses(Fate::Null))
    assume(To.Of.ByValue ? C.Args[To.Of.Path.Index] : Operand{To.Cell},
           Range::zero(), {C.Call});
  const bool Releases = Does.Before == Effect::Releases;
  if (Releases ? Does.uses(Fate::Used)
               : Does.uses(~Fate::Null) || To.Of.ByValue || To.Of.MayDangle)
    emit(Op::Use, To.Cell, To.At,
         Fact::ByCallee | flagIf(Does.uses(Fate::Shared), Fact::MayRetain) |
             flagIf(Does.uses(Fate::Retained), Fact::WillRetain) |
             flagIf(Does.uses(Fate::Kept), Fact::MayKeep) |
             flagIf(Releases || !Does.uses(Fate::Used), Fact::OnlyCompares));
  if (Does.uses(Fate::Recorded | Fate::Referenced))
    emit(Op::Record, To.Cell, To.At,
         flagIf(!Does.uses(Fate::Recorded), Fact::Perhaps));
}

void CallLowering::applyBefore(const BoundPort &To, const Effect &Does) {
  const CellId Id = To.Cell;
  // A smart pointer that the callee resets needs no release of the caller's.
  const bool SmartReset = isSmart(Id) && Does.After != Effect::Same;
  if (Does.Before == Effect::Releases)
    emit(SmartReset ? Op::Reset : Op::Release, Id, To.At,
         Fact::ByCallee |
             flagIf(!Does.uses(Fate::Dereferenced), Fact::MayBeNull));
  else if (Does.Before == Effect::AddsRef)
    emit(Op::AddRef, Id, To.At, Fact::ByCallee | Fact::MayBeNull);
  else if (Does.Before == Effect::Escapes && !To.Of.ByValue)
    emit(Op::Escape, Id, To.At, Fact::ByCallee);
  else if (Does.Before != Effect::Keeps)
    Build.emit({Op::Stash, NoId, Id,
                Fact::ByCallee |
                    flagIf(Does.Before == Effect::Escapes, Fact::Perhaps)},
               To.At);
}

void CallLowering::applyAlias(const BoundPort &To, const BoundPort &From) {
  Site S = To.At;
  if (From.Cell == NoId)
    return emit(Op::Acquire, To.Cell, S,
                Fact::ByCallee | Fact::IsUnknown | Fact::MayBeNull);
  S.Operand = From.At.Operand;
  emit(Op::Copy, To.Cell, S,
       Fact::ByCallee | flagIf(isSmart(To.Cell), Fact::Adopts), From.Cell);
}

/// Where another outcome fills an output, this one is the failure.
static bool failsToFill(const Port &P, Outcome Which) {
  const Effect &Does = P.On[unsigned(Which)];
  const bool IsOutput =
      P.Path.Root == PortPath::Result ||
      (P.Path.Root == PortPath::Parameter && P.Path.Steps.size() <= 1 &&
       llvm::none_of(P.On, [](const Effect &Each) {
         return Each.Before == Effect::Releases;
       }));
  return Which != Outcome::Throws &&
         (Does.After == Effect::Null ||
          (IsOutput && Does.isNeutral() &&
           (Does.uses(Fate::Null) || !Does.uses(Fate::Read)))) &&
         llvm::any_of(P.On, std::mem_fn(&Effect::givesReference));
}

/// Whether it is an out-parameter that may or may not get an object.
static bool mayFill(const Port &P, Outcome Which) {
  const Effect &Does = P.On[unsigned(Which)];
  return P.Path.Root == PortPath::Parameter && !P.Path.passesField() &&
         Does.After == Effect::Fresh && hasAny(Does.Flags, Fact::MayBeNull);
}

/// What the port holds afterwards, unless that is another port's. If it
/// \p IsTied, the caller may tell from something else whether it has an object.
void CallLowering::applyAfter(const BoundPort &To, Outcome Which, CellId Status,
                              bool IsTied) {
  const Effect &Does = To.Of.On[unsigned(Which)];
  auto Acquire = [&](Fact::Flag Flags) {
    emit(Op::Acquire, To.Cell, To.At, Fact::ByCallee | Flags, Status);
  };
  if (failsToFill(To.Of, Which))
    return Acquire(Fact::IsFailed);
  if (Does.After == Effect::Fresh)
    return Acquire(Does.Flags |
                   flagIf(IsTied && hasAny(Does.Flags, Fact::MayBeNull),
                          Fact::IsDoubtful));
  if (Does.After != Effect::Null)
    return;
  // Nothing says that a getter's result is null on this path.
  if (To.Of.Path.Root == PortPath::Result)
    return Acquire(Fact::IsFailed | Fact::EndsSearch);
  Cells[To.Cell].Origin |= holdsObjects(To.Cell);
  Build.emit(Fact::set(To.Cell, Range::zero(), Fact::ByCallee), To.At);
}

void CallLowering::applyOutcome(const CallInfo &C, const Contract &Known,
                                ArrayRef<BoundPort> Ports, Outcome Which,
                                CellId Status) {
  auto EffectOn = [&](const BoundPort &To) -> const Effect & {
    return To.Of.On[unsigned(Which)];
  };
  // What it held goes before it gets another port's, unless that takes it.
  auto IsReplaced = [&](const BoundPort &To) {
    return EffectOn(To).After == Effect::Alias &&
           llvm::none_of(Ports, [&](const BoundPort &Other) {
             return EffectOn(Other).After == Effect::Alias &&
                    &Ports[EffectOn(Other).Source] == &To;
           });
  };
  const auto InSight = llvm::make_filter_range(
      Ports, [](const BoundPort &To) { return To.Cell != NoId; });
  for (const BoundPort &To : InSight)
    applyUses(C, To, EffectOn(To));
  applyGpuSteps(Known.Gpu[unsigned(Which)],
                {C.Call, nullptr, C.Call->getExprLoc()});
  for (const BoundPort &To : InSight) {
    if (IsReplaced(To))
      applyBefore(To, EffectOn(To));
    if (EffectOn(To).After == Effect::Alias)
      applyAlias(To, Ports[EffectOn(To).Source]);
  }
  // A result of a class, or another output, may say which objects there are.
  const bool FillsSeveral = llvm::count_if(InSight, [&](const BoundPort &To) {
                              return mayFill(To.Of, Which);
                            }) > 1;
  for (const BoundPort &To : InSight) {
    if (!IsReplaced(To))
      applyBefore(To, EffectOn(To));
    applyAfter(To, Which, Status,
               (FillsSeveral && mayFill(To.Of, Which)) ||
                   (To.Of.Path.Root != PortPath::Result &&
                    C.Call->getType()->isRecordType()));
  }
  if (Which == Outcome::Throws)
    raise(*C.Call);
}

Operand CallLowering::applyContract(CallInfo &C, const Contract &Known) {
  const Expr &E = *C.Call;
  if (!Known.Quiet)
    emit(Op::Call, NoId, {&E});
  recordArguments(C, /*Seen=*/!Known.Imported);

  SmallVector<BoundPort, 4> Ports;
  CellId Result = NoId;
  for (const Port &P : Known.Ports) {
    Ports.push_back(bind(C, P));
    if (P.Path.Root == PortPath::Result)
      Result = Ports.back().Cell;
  }
  passOtherArguments(C, Known, Ports);
  applySideEffects(C, Known);

  const SmallVector<OutcomeSet, 4> Groups = distinctOutcomes(Known);
  const bool IsNumber =
      E.getType()->isIntegralOrEnumerationType() && E.isPRValue();
  const OutcomeSet Returns = Known.Outcomes & OutcomeSet::Returns;
  const bool Decides = !llvm::is_contained(Groups, Returns) ||
                       llvm::has_single_bit(unsigned(Returns));
  const CellId Status = (IsNumber || (isText(E.getType()) && E.isPRValue())) &&
                                Decides && Result == NoId
                            ? temporary(E.getType())
                            : NoId;
  const Outcome Failure =
      E.getType()->isBooleanType() ? Outcome::Zero : Outcome::Negative;
  fork(Groups.size(), [&](unsigned Number) {
    const OutcomeSet Group = Groups[Number];
    const Outcome Which = firstOf(Group);
    for (const Contract::Guard &G : Known.Guards)
      if (G.Index < C.Args.size())
        assume(C.Args[G.Index], rangeOf(signsFor(G, Group)), {&E});
    if (Status != NoId && Which != Outcome::Throws) {
      Site S{&E, nullptr, E.getExprLoc()};
      if (Groups.size() > 1)
        S.Holds = Which != Failure;
      Build.emit(Fact::set(Status, rangeOf(Group)), S);
    }
    applyOutcome(C, Known, Ports, Which, Status);
  });

  if (Result != NoId || Status != NoId)
    return {Result != NoId ? Result : Status, &E};
  // A function that only computes gives the same answer when asked twice.
  if (Known.Quiet && Known.Writes.empty() && IsNumber && C.This == NoId) {
    SmallVector<Operand> Inputs(C.Args.begin(), C.Args.end());
    Inputs.push_back(Operand::addressOf(Where.Globals, nullptr));
    return computed(E, reinterpret_cast<intptr_t>(C.Callee->getCanonicalDecl()),
                    Inputs);
  }
  return resultOf(C);
}

} // namespace clang::tidy::d3d12
