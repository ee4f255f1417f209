// The calls in the table of exceptions: GPU work, handles and memory.

#include "checks/lowering/CallLowering.h"

namespace clang::tidy::d3d12 {

/// What a call gives to a command list is recorded; what it gives to the device
/// may be put in a descriptor.
void CallLowering::recordArguments(const CallInfo &C, bool Seen) {
  CellId List = isCommandList(C.Interface) ? C.Object.Cell : NoId;
  bool HasList = isCommandList(C.Interface);
  for (const auto &[Arg, E] : llvm::zip(C.Args, C.ArgExprs))
    if (!C.Interface && Arg.Cell != NoId &&
        isCommandList(isSmart(Arg.Cell) ? smartPointee(Where[Arg.Cell].Type)
                                        : pointedInterface(E->getType()))) {
      List = Arg.Cell;
      HasList = true;
    }
  if (C.Interface && !C.Args.empty() &&
      apiRole(C.Name, /*IsMethod=*/true) == ApiRole::Retains)
    return use(C.Args.back(), C.Call, Fact::MayRetain | Fact::OnlyCompares);
  if (HasList && C.Interface && C.Name == "Close")
    ClosedLists.insert(List);
  else if (HasList && C.Interface && C.Name == "Reset")
    ClosedLists.erase(List);
  const bool MakesView =
      C.Interface &&
      ((C.Name.ends_with("View") && !makesCountedViews(C.Interface)) ||
       isOneOf(C.Name, {"CreatePlacedResource", "UpdateTileMappings"}));
  if (Seen || (!HasList && !MakesView))
    return;
  const Fact::Flag Flags = flagIf(!HasList || !C.Interface, Fact::Perhaps);
  for (const Operand &Arg : C.Args) {
    const CellId Id = Arg.place();
    // A CPU descriptor is read while the command is recorded.
    if (Id != NoId && Id != List && !Where[Id].Derived &&
        !nameOf(Where[Id].Type.isNull()
                    ? nullptr
                    : withoutBounds(Where[Id].Type)->getAsRecordDecl())
             .contains("CPU_DESCRIPTOR"))
      Build.emit({Op::Record, Id, List, Flags}, {C.Call}, GraphBuilder::Parts);
  }
  if (C.Interface || !ClosedLists.contains(List))
    return;
  for (const Operand &Arg : C.Args)
    if (holdsObjects(Arg.Cell))
      use(Arg, C.Call, Fact::MayRetain | Fact::OnlyCompares);
  emit(Op::Submit, NoId, {C.Call}, Fact::Perhaps | Fact::Unseen, List);
}

void CallLowering::submit(const CallInfo &C) {
  const Site S{C.Call, nullptr, C.Call->getExprLoc()};
  SmallVector<CellId> Lists;
  if (C.Args.size() == 2 && C.Args[1].Address != NoId)
    Where.forEachWithin(C.Args[1].Address, [&](CellId Id) {
      if (!holdsObjects(Id))
        return;
      // Copies of copies are few, and a loop can make them circular.
      for (int Hops = 0; Hops != 4 && ListIn.contains(Id); ++Hops)
        Id = ListIn[Id];
      Lists.push_back(Id);
    });
  emit(Op::Record, C.Object.Cell, S, Fact::Perhaps);
  for (CellId List : Lists)
    emit(Op::Record, List, S, Fact::Perhaps);
  if (Lists.empty())
    Lists.push_back(NoId);
  for (CellId List : Lists)
    emit(Op::Submit, NoId, S, Fact::None,
         List != NoId && Cells[List].Where == Home::Temporary ? NoId : List);
}

/// When a signal or a wait fails, the code can do no more than it does.
Operand CallLowering::waitUnlessFails(const CallInfo &C, bool Waits) {
  const CellId Status = temporary(C.resultType());
  fork(C.Discarded ? 1 : 2, [&](unsigned Fails) {
    const Range Failure = C.Interface ? Range::negative() : Range::atLeast(1);
    Build.emit(Fact::set(Status, Fails ? Failure : Range::zero()),
               {C.Call, nullptr, C.Call->getExprLoc(), nullptr, !Fails});
    if (Fails ? Opts.AssumeFailedWaitLosesDevice : Waits)
      emit(Op::Wait, NoId, {C.Call});
    else if (Fails)
      emit(Op::Wait, NoId, {C.Call}, Fact::Perhaps);
  });
  return {Status};
}

/// With no event to set, the call itself waits.
Operand CallLowering::requestEvent(const CallInfo &C) {
  const Operand Event = C.Args.empty() ? Operand() : C.Args.back();
  if (Event.Cell != NoId)
    fork(2, [&](unsigned IsNull) {
      assume(Event, IsNull ? Range::zero() : Range::nonZero(), {C.Call});
      if (IsNull)
        emit(Op::Wait, NoId, {C.Call}, Fact::Perhaps);
    });
  return waitUnlessFails(C, Event.Value.isZero());
}

/// The pointers to data that a method writes may point into its object, as the
/// names do that a reflector gives, or into the resource that a context maps.
void CallLowering::lendOutputs(const CallInfo &C) {
  Operand Lender =
      C.Name == "Map" && !C.Args.empty() && holdsObjects(C.Args.front().Cell)
          ? C.Args.front()
          : C.Object;
  if (Lender.Cell == NoId || (!C.Interface && !(C.IsApi && isView(Lender))))
    return;
  Lender.View = true;
  for (const auto &[Arg, Type] : llvm::zip(C.Args, C.Types)) {
    const QualType Output = Type.isNull() || !Type->isPointerType()
                                ? QualType()
                                : Type->getPointeeType();
    if (Output.isNull() || Output.isConstQualified() || Arg.View)
      continue;
    if (refersToData(Output)) {
      for (const FieldDecl *Field : Output->getAsRecordDecl()->fields())
        if (pointsToData(Field->getType()))
          store(Where.field(pointee(Arg), *Field), Lender, {C.Call},
                Fact::Perhaps);
      lendQueried(Lender.Cell, C.Call);
    } else if (pointsToData(Output) && !Output->isVoidPointerType()) {
      store(pointee(Arg), Lender, {C.Call}, Fact::Perhaps);
      lendQueried(Lender.Cell, C.Call);
    }
  }
}

/// What relies on the object in \p Id relies on its other pointer too.
void CallLowering::lendQueried(CellId Id, const Stmt *At) {
  if (const auto From = QueriedFrom.find(Id); From != QueriedFrom.end())
    emit(Op::Use, From->second, {At}, Fact::MayKeep | Fact::OnlyCompares);
}

/// The memory of the first argument is cleared, or else freed.
std::optional<Operand> CallLowering::endMemory(const CallInfo &C, bool Clears) {
  const Site S{C.Call, C.Object.Named};
  if (C.Args.empty() || C.Args[0].View ||
      (Clears && C.Args.size() == 3 && !C.Args[1].Value.isZero()))
    return std::nullopt;
  const CellId Target =
      C.Args[0].Decayed ? C.Args[0].Address : pointee(C.Args[0]);
  use(C.Args[0].Address == NoId ? C.Args[0] : Operand(), C.Call);
  emit(Op::Call, NoId, S);
  if (Target != NoId)
    Build.emit({Clears ? Op::Set : Op::Destroy, Target, NoId,
                flagIf(Clears, Fact::Bytewise), 0, NoId, Range::zero()},
               S, GraphBuilder::Parts);
  return Operand();
}

std::optional<Operand> CallLowering::apiCall(CallInfo &C, ApiRole Role) {
  const Site S{C.Call, C.Object.Named};
  auto Plain = [&] {
    C.IsApi = true;
    return conventionalCall(C);
  };
  Operand View = C.Object;
  View.View = true;
  switch (Role) {
  case ApiRole::ReturnsGpuAddress:
    emit(Op::Record, C.Object.Cell, S, Fact::Perhaps);
    [[fallthrough]];
  case ApiRole::ReturnsMemory:
    // In C a descriptor's handle comes through an argument, and is not
    // followed.
    if (!C.Args.empty() && !C.Types.back().isNull() &&
        isApiStruct(C.Types.back()->getPointeeType()))
      emit(Op::Use, C.Object.Cell, S, Fact::MayKeep | Fact::OnlyCompares);
    Plain();
    return View.Cell == NoId ? Operand() : View;
  case ApiRole::MapsMemory: {
    const CellId Into = !C.Args.empty() && View.Cell != NoId &&
                                nameOf(C.Interface).starts_with("ID3D12")
                            ? pointee(C.Args.back())
                            : NoId;
    // What the pointer pointed into before is not read.
    if (Into != NoId)
      store(Into, Operand(), S);
    const Operand Status = Plain();
    if (Into != NoId)
      store(Into, View, S);
    return Status;
  }
  case ApiRole::NamesObject:
    emit(Op::Use, C.Object.Cell, S, Fact::MayKeep | Fact::OnlyCompares);
    [[fallthrough]];
  case ApiRole::NamesSource:
    lendQueried(C.Object.Cell, C.Call);
    return Plain();
  case ApiRole::Queries:
    C.Queried = C.Object.Cell;
    return std::nullopt;
  case ApiRole::Submits:
    Plain();
    submit(C);
    return Operand();
  case ApiRole::Signals:
    Plain();
    if (!C.Args.empty())
      emit(Op::Record, C.Args[0].Cell, S, Fact::Perhaps | Fact::Unseen);
    return waitUnlessFails(C, /*Waits=*/false);
  case ApiRole::RequestsEvent:
    Plain();
    // The event is not set once its fence is gone.
    emit(Op::Record, C.Object.Cell, S, Fact::Perhaps);
    return requestEvent(C);
  case ApiRole::Waits: {
    Plain();
    // With a time-out, it may return before the GPU is done.
    const bool Forever = llvm::any_of(C.Args, [](const Operand &Arg) {
      return Arg.Value.isExact() && Arg.Value.Low == 0xffffffff;
    });
    if (Forever || !C.Discarded)
      return waitUnlessFails(C, /*Waits=*/true);
    [[fallthrough]];
  }
  case ApiRole::PollsFence:
  case ApiRole::MayWait:
    emit(Op::Wait, NoId, S, Fact::Perhaps);
    return Role == ApiRole::Waits ? Operand() : Plain();
  case ApiRole::Aborts:
    Build.deadEnd();
    return Operand();
  case ApiRole::WrapsError:
    if (C.Args.empty() || !C.Args[0].Value.isExact() ||
        C.Args[0].Value.Low <= 0)
      return std::nullopt;
    return Operand::number(Range::exactly(wrappedError(C.Args[0].Value.Low)));
  case ApiRole::Unloads:
    emit(Op::Unload, NoId, S);
    return Plain();
  case ApiRole::KeepsHandle:
    if (C.Args.size() > 1)
      use(C.Args[1], C.Call, Fact::Retains | Fact::MayKeep);
    return Plain();
  case ApiRole::CopiesHandle: {
    constexpr int64_t CloseSource = 1; // DUPLICATE_CLOSE_SOURCE
    if (C.Args.size() > 2 && (!C.Args.back().Value.isExact() ||
                              (C.Args.back().Value.Low & CloseSource)))
      emit(Op::Escape, C.Args[1].Cell, S);
    return Plain();
  }
  case ApiRole::ClearsMemory:
  case ApiRole::FreesMemory:
    return endMemory(C, Role == ApiRole::ClearsMemory);
  default:
    return std::nullopt;
  }
}

std::optional<Operand> CallLowering::handleCall(CallInfo &C, ApiRole Role) {
  const bool Closes = Role == ApiRole::ClosesHandle || C.Told.ReleasesHandle;
  const bool Opens = Role == ApiRole::ReturnsHandle ||
                     Role == ApiRole::FillsHandle || C.Told.AcquiresHandle;
  if (!Closes && !Opens)
    return std::nullopt;
  emit(Op::Call, NoId, {C.Call});
  const Taught::Parameters Chosen =
      Closes ? C.Told.ReleasesHandle : C.Told.AcquiresHandle;
  SmallVector<Fill, 2> Fills;
  for (const auto &[Index, Arg] : llvm::enumerate(C.Args)) {
    const QualType Type = C.Types[Index];
    const bool IsOutput =
        !Type.isNull() && (Type->isReferenceType() || Type->isPointerType()) &&
        !Type->getPointeeType().isConstQualified() && !holdsObjects(Arg.Cell);
    const bool Meant =
        Chosen ? Taught::includes(Chosen, Index)
               : Index + 1 == C.Args.size() && Role != ApiRole::ReturnsHandle;
    if (Meant && Closes && !holdsObjects(Arg.Cell) && !Arg.View) {
      emit(Op::Release, Arg.place(), {C.Call, Arg.Named},
           Fact::MayBeNull | Fact::IsHandle);
    } else if (Meant && Opens && IsOutput &&
               (Chosen != Taught::All || C.resultType()->isVoidType() ||
                C.resultType()->isBooleanType() || isHResult(C.resultType()))) {
      if (const CellId Id = Type->isReferenceType() ? Arg.Cell : pointee(Arg);
          Id != NoId)
        Fills.push_back({Id, Arg.Named, Fact::IsHandle, false});
    } else {
      use(Arg, C.Call);
    }
  }
  if (Closes || (C.resultType()->isVoidType() && Fills.empty()))
    return Operand();
  Operand Result;
  if (!Fills.empty() || Role == ApiRole::FillsHandle) {
    Result = fillAll(C, Fills);
  } else {
    Result = {temporary(C.resultType(), C.Name), C.Call};
    HasTemporaries = true;
    emit(Op::Acquire, Result.Cell, {C.Call, nullptr, C.Call->getExprLoc()},
         Fact::IsHandle | Fact::MayBeNull);
  }
  // Others open it by its name, which goes with its last handle.
  for (const auto &[Arg, Type] : llvm::zip(C.Args, C.Types))
    if (C.IsApi && !Type.isNull() && isText(Type) && !Arg.Value.isZero())
      emit(Op::Use, Fills.empty() ? Result.Cell : Fills[0].Cell, {C.Call},
           Fact::MayRetain | Fact::OnlyCompares);
  return Result;
}

} // namespace clang::tidy::d3d12
