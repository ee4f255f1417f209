// A call to a function that has a contract: one branch for each outcome.

#include "checks/lowering/Lowering.h"
#include "llvm/ADT/SmallBitVector.h"

namespace clang::tidy::d3d12 {

CellId Lowering::resolve(const CallInfo &C, const PortPath &Path) {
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

void Lowering::applyGpuSteps(uint32_t Steps, const Site &S) {
  if (Steps & DidSubmit)
    emit(Op::Submit, NoId, S, Steps & (MayHaveWaited | DidWait) ? Perhaps : 0U);
  if (Steps & (DidWait | MayHaveWaited))
    emit(Op::Wait, NoId, S, Steps & DidWait ? 0U : Perhaps);
  if (Steps & DidUnload)
    emit(Op::Unload, NoId, S);
}

/// The outcomes that differ in nothing but the result, as sets.
static SmallVector<Contract::OutcomeSet, 4>
distinctOutcomes(const Contract &Known) {
  auto AreAlike = [&](unsigned A, unsigned B) {
    auto Allowed = [&](Contract::OutcomeSet Set) {
      return (Set >> A & 1) == (Set >> B & 1);
    };
    return B != unsigned(Outcome::Throws) && Known.Gpu[A] == Known.Gpu[B] &&
           llvm::all_of(Known.Ports,
                        [&](const Port &P) { return P.On[A] == P.On[B]; }) &&
           llvm::all_of(Known.Guards, [&](const Contract::Guard &G) {
             return llvm::all_of(G.Allows, Allowed);
           });
  };
  SmallVector<Contract::OutcomeSet, 4> Groups;
  for (unsigned Each = 0; Each != NumOutcomes; ++Each) {
    if (!(Known.Outcomes >> Each & 1))
      continue;
    auto *Like = llvm::find_if(Groups, [&](Contract::OutcomeSet Group) {
      return AreAlike(llvm::countr_zero(Group), Each);
    });
    if (Like == Groups.end())
      Groups.push_back(1U << Each);
    else
      *Like |= 1U << Each;
  }
  return Groups;
}

/// The numbers of the given signs: bit 0 for negative, 1 for zero, 2 for
/// positive.
static Range rangeOf(unsigned Signs) {
  if (Signs == 0b101)
    return Range::nonZero();
  return {Signs & 1   ? Range::Min
          : Signs & 2 ? 0
                      : 1,
          Signs & 4   ? Range::Max
          : Signs & 2 ? 0
                      : -1};
}

void Lowering::applyBefore(const Port &P, const Effect &Does, CellId Id,
                           const Site &S) {
  // A smart pointer that the callee resets needs no release of the caller's.
  const bool SmartReset = isSmart(Id) && Does.After != Effect::Same;
  if (Does.Before == Effect::Releases)
    emit(SmartReset ? Op::Reset : Op::Release, Id, S,
         ByCallee | (Does.Uses & FateDereferenced ? 0U : MayBeNull));
  else if (Does.Before == Effect::AddsRef)
    emit(Op::AddRef, Id, S, ByCallee | MayBeNull);
  else if (Does.Before == Effect::Escapes && !P.ByValue)
    emit(Op::Escape, Id, S, ByCallee);
  else if (Does.Before != Effect::Keeps)
    Build.emit({Op::Stash, NoId, Id,
                ByCallee | (Does.Before == Effect::Escapes ? Perhaps : 0U)},
               S);
}

Operand Lowering::applyContract(CallInfo &C, const Contract &Known) {
  const Expr &E = *C.Call;
  if (!Known.Quiet)
    emit(Op::Call, NoId, {&E});
  recordArguments(C, /*Seen=*/!Known.Imported);

  // The callee works on a copy of an argument that is passed by value.
  SmallVector<CellId> Bound;
  SmallVector<Site> Sites;
  llvm::SmallBitVector Described(C.Args.size());
  CellId Result = NoId;
  for (const Port &P : Known.Ports) {
    const bool IsArgument =
        P.Path.Root == PortPath::Parameter && P.Path.Index < C.Args.size();
    const Operand Arg = IsArgument ? C.Args[P.Path.Index] : Operand();
    Sites.push_back({&E, P.Path.Steps.size() <= 1 ? Arg.Named : nullptr,
                     E.getExprLoc(), &P});
    if (P.Path.Root == PortPath::Result) {
      Bound.push_back(Result = temporary(E.getType(), C.Name));
      HasTemporaries = true;
      continue;
    }
    CellId Id = P.ByValue && Arg.Address != NoId ? NoId : resolve(C, P.Path);
    if (P.ByValue && Id != NoId && !P.isNeutral()) {
      const CellId Copy =
          temporary(C.ArgExprs[P.Path.Index]->getType(), Cells[Id].Name);
      HasTemporaries = true;
      store(Copy, Arg, {&E});
      Id = Copy;
    }
    if (IsArgument && Id != NoId &&
        (P.Path.Steps.empty() ||
         (holdsObjects(Arg.Address) && P.Path.Steps.size() == 1)))
      Described.set(P.Path.Index);
    Bound.push_back(Id);
  }
  for (const auto &[Index, Arg] : llvm::enumerate(C.Args)) {
    const QualType Type = C.Types[Index];
    const bool Erased = holdsObjects(Arg.Cell) && !Arg.View && !Type.isNull() &&
                        !isInterfacePointer(Type.getNonReferenceType()) &&
                        !isSmartPointer(Type.getNonReferenceType());
    const bool AsInput = Arg.Resets && !Type.isNull() &&
                         Type->isPointerType() &&
                         Type->getPointeeType().isConstQualified();
    const bool ByValueStruct =
        !Type.isNull() && Type->isRecordType() && !isApiStruct(Type);
    if (!Described[Index] &&
        (Erased || hidesHandle(Arg, Type) || Type.isNull() || AsInput ||
         ByValueStruct || Known.Imported)) {
      passArgument(C, Index);
    } else if (Arg.Resets) {
      addressed(Arg, &E);
    } else if (!Described[Index] &&
               (Arg.Address == NoId || !holdsObjects(Arg.Address))) {
      use(Arg, &E, Arg.View || holdsObjects(Arg.Cell) ? 0U : OnlyCompares);
    }
  }
  if (Known.Imported) {
    const auto *Method = dyn_cast<CXXMethodDecl>(C.Callee);
    reach(Method && Method->isConst() ? NoId : C.This, &E);
    reach(Where.Globals, &E);
  }
  for (const FieldDecl *Field : Known.OtherFields) {
    Out.CalleesFields.insert(Field);
    change(Where.everyField(*Field), &E);
  }
  for (const PortPath &Path : Known.Writes)
    change(resolve(C, Path), &E);
  for (const PortPath &Path : Known.Reaches) {
    const CellId Id = resolve(C, Path);
    if (holdsObjects(Id))
      emit(Op::Escape, Id, {&E});
    reach(Id, &E);
  }

  const SmallVector<Contract::OutcomeSet, 4> Groups = distinctOutcomes(Known);
  const bool IsNumber =
      E.getType()->isIntegralOrEnumerationType() && E.isPRValue();
  const Contract::OutcomeSet Returns =
      Known.Outcomes & ~Contract::bit(Outcome::Throws);
  const bool Decides =
      !llvm::is_contained(Groups, Returns) || llvm::has_single_bit(Returns);
  const CellId Status =
      IsNumber && Decides && Result == NoId ? temporary(E.getType()) : NoId;
  fork(Groups.size(), [&](unsigned Number) {
    const Contract::OutcomeSet Group = Groups[Number];
    const unsigned Which = llvm::countr_zero(Group);
    const bool Throws = Which == unsigned(Outcome::Throws);
    for (const Contract::Guard &G : Known.Guards) {
      unsigned Signs = 0;
      for (const auto &[Sign, Allowed] : llvm::enumerate(G.Allows))
        Signs |= Allowed & Group ? 1U << Sign : 0U;
      if (G.Index < C.Args.size())
        assume(C.Args[G.Index], rangeOf(Signs), {&E});
    }
    if (Status != NoId && !Throws) {
      Site S{&E, nullptr, E.getExprLoc()};
      if (Groups.size() > 1)
        S.Holds = E.getType()->isBooleanType()
                      ? Which != unsigned(Outcome::Zero)
                      : Which != unsigned(Outcome::Negative);
      Build.emit(Fact::set(Status, rangeOf(Group)), S);
    }
    // What it held goes before it gets another port's, unless that takes it.
    auto IsReplaced = [&](const Port &P, const Effect &Does) {
      return Does.After == Effect::Alias &&
             llvm::none_of(Known.Ports, [&](const Port &Other) {
               return Other.On[Which].After == Effect::Alias &&
                      &Known.Ports[Other.On[Which].Flags] == &P;
             });
    };
    auto ForEachPort = [&](auto Apply) {
      for (const auto &[P, Id, S] : llvm::zip(Known.Ports, Bound, Sites))
        if (Id != NoId)
          Apply(P, P.On[Which], Id, S);
    };
    ForEachPort(
        [&](const Port &P, const Effect &Does, CellId Id, const Site &S) {
          if (Does.Uses & FateNull)
            assume(P.ByValue ? C.Args[P.Path.Index] : Operand{Id},
                   Range::zero(), {&E});
          const bool Reads = Does.Before == Effect::Releases
                                 ? Does.Uses & FateUsed
                                 : (Does.Uses & ~FateNull) || P.ByValue;
          if (Reads)
            emit(Op::Use, Id, S,
                 ByCallee | (Does.Uses & FateShared ? MayRetain : 0U) |
                     (Does.Uses & FateRetained ? WillRetain : 0U) |
                     (Does.Uses & FateKept ? MayKeep : 0U) |
                     (Does.Uses & FateUsed && Does.Before != Effect::Releases
                          ? 0U
                          : OnlyCompares));
          if (Does.Uses & (FateRecorded | FateReferenced))
            emit(Op::Record, Id, S, Does.Uses & FateRecorded ? 0U : Perhaps);
        });
    applyGpuSteps(Known.Gpu[Which], {&E, nullptr, E.getExprLoc()});
    ForEachPort(
        [&](const Port &P, const Effect &Does, CellId Id, const Site &S) {
          if (IsReplaced(P, Does))
            applyBefore(P, Does, Id, S);
          if (Does.After == Effect::Alias && Bound[Does.Flags] != NoId)
            emit(Op::Copy, Id, {&E, Sites[Does.Flags].Operand, S.Loc, &P},
                 ByCallee | (isSmart(Id) ? Adopts : 0U), Bound[Does.Flags]);
          else if (Does.After == Effect::Alias)
            emit(Op::Acquire, Id, S, ByCallee | IsUnknown | MayBeNull);
        });
    ForEachPort(
        [&](const Port &P, const Effect &Does, CellId Id, const Site &S) {
          if (!IsReplaced(P, Does))
            applyBefore(P, Does, Id, S);

          // Where another outcome fills an output, this one is the failure.
          const bool IsOutput =
              P.Path.Root == PortPath::Result ||
              (P.Path.Root == PortPath::Parameter && P.Path.Steps.size() <= 1 &&
               llvm::none_of(P.On, [](const Effect &Each) {
                 return Each.Before == Effect::Releases;
               }));
          const bool Fails = !Throws && Does.After <= Effect::Null &&
                             (Does.After == Effect::Null ||
                              (IsOutput && Does.Before == Effect::Keeps)) &&
                             llvm::any_of(P.On, [](const Effect &Each) {
                               return Each.givesReference();
                             });
          // Nothing says that a getter's result is null on this path.
          const bool Lacks = !Fails && Does.After == Effect::Null &&
                             P.Path.Root == PortPath::Result;
          if (Does.After == Effect::Fresh || Fails || Lacks)
            emit(Op::Acquire, Id, S,
                 ByCallee | (Lacks   ? IsFailed | EndsSearch
                             : Fails ? IsFailed
                                     : Does.Flags),
                 Status);
          else if (Does.After == Effect::Null) {
            Cells[Id].Origin |= holdsObjects(Id);
            Build.emit(Fact::set(Id, Range::zero(), ByCallee), S);
          }
        });
    if (Throws)
      raise(E);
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
