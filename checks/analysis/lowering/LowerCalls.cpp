// Calls: which kind each is, and COM's conventions for those that are not
// known.

#include "checks/analysis/lowering/Lowering.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/SourceManager.h"

namespace clang::tidy::d3d12 {

StringRef calleeName(const Stmt *S) {
  if (const auto *Construct = dyn_cast_or_null<CXXConstructExpr>(S))
    return nameOf(Construct->getConstructor()->getParent());
  const auto *Call = dyn_cast_or_null<CallExpr>(S);
  return nameOf(Call ? dyn_cast_or_null<NamedDecl>(Call->getCalleeDecl())
                     : nullptr);
}

static const FunctionProtoType *prototypeOf(const CallExpr &Call) {
  QualType Type = Call.getCallee()->getType();
  if (Type->isSpecificPlaceholderType(BuiltinType::BoundMember))
    Type = Expr::findBoundMemberType(Call.getCallee());
  else if (Type->isPointerType())
    Type = Type->getPointeeType();
  return Type.isNull() ? nullptr : Type->getAs<FunctionProtoType>();
}

/// Sorts out the syntax, and evaluates the object and the arguments.
CallInfo Lowering::describe(const Expr &E) {
  CallInfo C;
  C.Call = &E;
  C.Name = calleeName(&E);
  C.Discarded = Discarded == &E;
  const FunctionProtoType *Prototype = nullptr;
  unsigned Skipped = 0;
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(&E)) {
    C.Callee = Construct->getConstructor();
    llvm::append_range(C.ArgExprs, Construct->arguments());
  } else {
    const auto &Call = cast<CallExpr>(E);
    C.Callee = Call.getDirectCallee();
    Prototype = prototypeOf(Call);
    llvm::append_range(C.ArgExprs, Call.arguments());
    const auto *Slot =
        dyn_cast<MemberExpr>(Call.getCallee()->IgnoreParenImpCasts());
    const bool ThroughVtable =
        !C.Callee && Slot && !C.ArgExprs.empty() &&
        isInterfacePointer(C.ArgExprs[0]->getType()) &&
        nameOf(dyn_cast<RecordDecl>(Slot->getMemberDecl()->getDeclContext()))
            .ends_with("Vtbl");
    if (const auto *Method = dyn_cast<CXXMemberCallExpr>(&Call)) {
      C.ObjectExpr = Method->getImplicitObjectArgument();
    } else if (ThroughVtable || (isa<CXXOperatorCallExpr>(Call) &&
                                 isa_and_nonnull<CXXMethodDecl>(C.Callee))) {
      C.ObjectExpr = C.ArgExprs[0];
      C.ArgExprs.erase(C.ArgExprs.begin());
      Skipped = ThroughVtable;
    } else if (!C.Callee) {
      value(Call.getCallee());
    }
  }
  if (C.Callee) {
    Prototype = C.Callee->getType()->getAs<FunctionProtoType>();
    C.Told = taughtAbout(*C.Callee, Opts);
  }

  // A lambda that is called where it stands does not go out of sight.
  const Expr *Bare = C.ObjectExpr
                         ? C.ObjectExpr->IgnoreImplicit()->IgnoreParenImpCasts()
                         : nullptr;
  const auto *Named = dyn_cast_or_null<DeclRefExpr>(Bare);
  if (Bare && !isa<LambdaExpr>(Bare) &&
      !(Named && Lambdas.contains(dyn_cast<VarDecl>(Named->getDecl())))) {
    C.Object = value(C.ObjectExpr);
    const bool IsPointer = C.ObjectExpr->getType()->isPointerType();
    C.Interface = pointedInterface(Bare->getType());
    if (!C.Interface)
      C.Interface = pointedInterface(C.ObjectExpr->getType());
    // A method of the user's own COM class is an ordinary method.
    const auto *Method = dyn_cast_or_null<CXXMethodDecl>(C.Callee);
    if (C.Interface && Method && !Method->isVirtual() &&
        C.Name != "QueryInterface" && C.Name != "AddRef" &&
        C.Name != "Release" && !nameOf(Method->getParent()).starts_with("ID")) {
      use(C.Object, &E, Dereferences);
      C.Interface = nullptr;
    }
    if (!C.Interface)
      C.This = IsPointer ? pointee(C.Object) : C.Object.Cell;
  }
  for (const auto &[Index, Argument] : llvm::enumerate(C.ArgExprs)) {
    C.Types.push_back(Prototype && Index + Skipped < Prototype->getNumParams()
                          ? Prototype->getParamType(Index + Skipped)
                          : QualType());
    C.Args.push_back(value(Argument));
  }
  C.IsApi =
      C.Interface ||
      (C.Callee && !isStd(C.Callee) &&
       (Context.getSourceManager().isInSystemHeader(C.Callee->getLocation()) ||
        (C.Callee->isExternC() && C.Name.starts_with("D3D") &&
         !C.Name.contains('_'))));
  return C;
}

Operand Lowering::call(const Expr &E) {
  if (calleeName(&E).contains("uuidof"))
    return {};
  CallInfo C = describe(E);
  if (C.Interface && (C.Name == "AddRef" || C.Name == "Release"))
    return countingCall(C);
  if (std::optional<Operand> Result = utilityCall(C))
    return *Result;
  if (std::optional<Operand> Result = smartCall(C))
    return *Result;
  if (std::optional<Operand> Result = containerCall(C))
    return *Result;

  if (C.Interface)
    use(C.Object, &E, Dereferences);
  const bool IsFree =
      C.Callee && !C.ObjectExpr && !isa<CXXMethodDecl>(C.Callee);
  const ApiRole Role =
      C.Interface || IsFree ? apiRole(C.Name, C.Interface) : ApiRole::None;
  std::optional<Operand> Result = handleCall(C, Role);
  if (!Result)
    Result = apiCall(C, Role);
  if (!Result && isStd(C.Callee) && !C.Told.changesOwnership())
    Result = libraryCall(C);
  if (!Result && C.Callee && !C.Interface && !C.Told.changesOwnership()) {

    const auto *Method = dyn_cast<CXXMethodDecl>(C.Callee);
    const bool Overridable = Method && Method->isVirtual() &&
                             !Method->hasAttr<FinalAttr>() &&
                             !Method->getParent()->hasAttr<FinalAttr>();
    const bool Concerns =
        !C.IsApi || llvm::any_of(C.Args, [&](const Operand &Arg) {
          return holdsObjects(Arg.Cell) || holdsObjects(Arg.Address);
        });
    if (const Summary *Known =
            !Overridable && Concerns ? Summaries(*C.Callee) : nullptr)
      Result = applySummary(C, *Known);
  }
  if (!Result)
    Result = conventionalCall(C);
  if (C.Told.WaitsForGpu)
    emit(Op::Wait, NoId, {&E});
  throwIfTold(C);
  if (C.Callee &&
      (C.Callee->isNoReturn() || C.Callee->hasAttr<AnalyzerNoReturnAttr>()))
    Build.deadEnd();

  // A description made from an object, as by the CD3DX12 helpers, refers to it.
  if (isApiStruct(E.getType()) && !C.Interface && C.Name != "GetDesc" &&
      !nameOf(E.getType()->getAsRecordDecl()).contains("_DESC"))
    for (Operand Arg : C.Args)
      if (Arg.Cell != NoId &&
          (Arg.View || Where[Arg.Cell].View || holdsObjects(Arg.Cell))) {
        Arg.View = true;
        return Arg;
      }
  return *Result;
}

void Lowering::throwIfTold(const CallInfo &C) {
  const bool ThrowsAlways = isStd(C.Callee) && C.Name == "rethrow_exception";
  if (!C.Told.Throws && !ThrowsAlways)
    return;
  // Given a status, it throws for a failure and for nothing else.
  const auto *Status = llvm::find_if(C.Types, [](QualType T) {
    return !T.isNull() && (T->isBooleanType() || T.getAsString() == "HRESULT");
  });
  fork(2, [&](unsigned Returns) {
    if (Status != C.Types.end()) {
      const Range Fails =
          (*Status)->isBooleanType() ? Range::zero() : Range::negative();
      assume(C.Args[Status - C.Types.begin()],
             Returns ? Fails.inverse() : Fails, {C.Call});
    }
    if (!Returns)
      raise(*C.Call);
  });
}

Operand Lowering::countingCall(CallInfo &C) {
  const Site S{C.Call, C.Object.Named};
  if (C.Name == "AddRef") {
    emit(Op::Use, C.Object.Cell, S, Dereferences | OnlyCompares);
    emit(Op::AddRef, C.Object.Cell, S, C.Discarded ? 0U : CountIsRead);
  } else {
    emit(Op::Release, C.Object.Cell, S, C.Discarded ? 0U : CountIsRead);
  }
  return {};
}

/// The cell that a callee will write through \p Pointer.
CellId Lowering::addressed(const Operand &Pointer, const Stmt *At) {
  if (Pointer.Resets)
    emit(Op::Reset, Pointer.Address, {At, Pointer.Named});
  return Pointer.View ? NoId : pointee(Pointer);
}

std::optional<Lowering::Fill> Lowering::outParameter(const CallInfo &C,
                                                     unsigned Index) {
  const QualType Type = C.Types[Index];
  const Operand &Arg = C.Args[Index];
  if (Type.isNull() || !Type->isPointerType() ||
      (Arg.Address == NoId && Arg.Cell == NoId))
    return std::nullopt;
  const QualType Pointee = Type->getPointeeType();
  const bool Typed = isInterfacePointer(Pointee);
  const bool ById = Pointee->isVoidPointerType() && Index > 0 &&
                    !C.Types[Index - 1].isNull() && isGuid(C.Types[Index - 1]);
  const bool ReturnsStatus = C.resultType()->isSignedIntegerType();
  const bool Borrowed = Taught::includes(C.Told.FillsBorrowed, Index);
  if (Pointee.isConstQualified() || !(Typed || ById) ||
      Taught::includes(C.Told.Consumes, Index))
    return std::nullopt;
  // Without a status, a function of the user's may as well be a SafeRelease.
  if (!(ById || C.IsApi || Borrowed || C.Told.ReturnsOwned ||
        (ReturnsStatus && !mayTakeOwnership(C.Name))))
    return std::nullopt;

  Fill Out{Arg.Decayed ? Where.anyElement(Arg.Address, NoId)
                       : addressed(Arg, C.Call),
           Arg.Named, Borrowed ? IsBorrowed : 0U, false};
  if (Out.Cell == NoId)
    return std::nullopt;
  if (Arg.Decayed)
    change(Arg.Address, C.Call);
  const ApiRole Role = C.Interface ? apiRole(C.Name, true) : ApiRole::None;
  // Of two blobs, the second is for messages, which either outcome may have.
  const StringRef Interface = nameOf(pointedInterface(Pointee));
  const StringRef Name = C.Callee && Index < C.Callee->getNumParams()
                             ? nameOf(C.Callee->getParamDecl(Index))
                             : "";
  Out.OnFailureToo = Interface.ends_with("Blob") &&
                     (Name.contains_insensitive("error") ||
                      (Index > 0 && !C.Types[Index - 1].isNull() &&
                       Context.hasSameType(C.Types[Index - 1], Type)));
  if (Out.OnFailureToo || Role == ApiRole::MayFillNull ||
      C.resultType()->isVoidType() || Arg.Decayed ||
      (Arg.Address != NoId && Arg.Value.isAny()))
    Out.Flags |= MayBeNull;
  if (Arg.Address != NoId && Arg.Value.isAny())
    Out.Flags |= IsDoubtful;
  if (makesNewObject(C.Name))
    Out.Flags |= IsSole;
  if (C.Name.contains("Create"))
    Out.Flags |= MustCheck;
  if (Role == ApiRole::Enumerates)
    Out.Flags |= EndsSearch;
  return Out;
}

/// Success owns a reference for each fill, failure owns none.
Operand Lowering::fillAll(const CallInfo &C, ArrayRef<Fill> Fills) {
  const QualType Type = C.resultType();
  const bool HasStatus = Type->isIntegerType();
  const CellId Status = HasStatus ? temporary(Type) : NoId;
  fork(HasStatus ? 2 : 1, [&](unsigned Fails) {
    Site S{C.Call, nullptr, C.Call->getExprLoc()};
    if (HasStatus) {
      const Range Value = Type->isBooleanType() ? Range::exactly(!Fails)
                          : Fails               ? Range::negative()
                                                : Range::zero();
      S.Holds = !Fails;
      Build.emit({Op::Set, Status, NoId, 0, 0, NoId, Value}, S);
      S.Holds.reset();
    }
    for (const Fill &Each : Fills) {
      S.Operand = Each.Named;
      uint32_t Flags = Each.Flags;
      if (Fails && !Each.OnFailureToo)
        Flags |= IsFailed;
      if (!HasStatus && !Type->isVoidType())
        Flags |= MayBeNull | IsDoubtful;
      emit(Op::Acquire, Each.Cell, S, Flags, Each.OnFailureToo ? NoId : Status);
    }
  });
  return HasStatus ? Operand{Status} : unknown(*C.Call);
}

/// clangd skips the bodies in headers. What a full parse would learn from one
/// must not be assumed otherwise.
static bool hasSkippedBody(const FunctionDecl *Function) {
  if (Function && Function->getTemplateInstantiationPattern())
    Function = Function->getTemplateInstantiationPattern();
  return Function &&
         llvm::any_of(Function->redecls(), [](const FunctionDecl *Each) {
           return Each->hasSkippedBody();
         });
}

/// An argument that is no out-parameter, to a function whose body is not seen.
void Lowering::passArgument(const CallInfo &C, unsigned Index) {
  const Operand &Arg = C.Args[Index];
  const QualType Type = C.Types[Index];
  const Site S{C.Call, Arg.Named};
  const bool ByReference = !Type.isNull() && Type->isReferenceType();
  const bool Indirect =
      ByReference || (!Type.isNull() && Type->isPointerType() &&
                      !holdsObjects(Arg.Cell) && !Arg.View);
  const CellId Target = !Indirect     ? Arg.Address
                        : ByReference ? Arg.Cell
                                      : pointee(Arg);
  const bool Consumed = Taught::includes(C.Told.Consumes, Index);

  if (Arg.Resets && Indirect && Type->getPointeeType().isConstQualified() &&
      isInterfacePointer(Type->getPointeeType())) {
    Out.Faults.push_back({PlainFault::AddressAsInput, C.ArgExprs[Index],
                          Arg.Named, Arg.Address});
    return use(Arg, C.Call);
  }
  if (Target != NoId && !Arg.View) {
    if (Consumed && holdsObjects(Target)) {
      emit(Op::Release, Target, S, MayBeNull | ByCallee);
      return store(Target, Operand::number(Range::zero()), S);
    }
    const CellId Whole = Arg.Decayed ? Arg.Address : Target;
    if (Arg.Resets)
      addressed(Arg, C.Call);
    if (Indirect && Arg.Cell != NoId && !ByReference)
      use(Arg, C.Call);
    if (Indirect && Type->getPointeeType().isConstQualified()) {
      if (C.IsApi || holdsObjects(Target) || isApiStruct(Where[Target].Type) ||
          !Cells[Whole].diesWithScope())
        return use({Whole, Arg.Named}, C.Call, C.IsApi ? 0U : Retains);
      return stash(NoId, {Whole}, C.Call);
    }
    if (holdsObjects(Whole))
      emit(Op::Escape, Whole, S);
    else if (Where[Whole].View || isApiStruct(Where[Whole].Type))
      use({Whole}, C.Call);
    return C.IsApi && Cells[Whole].diesWithScope() ? change(Whole, C.Call)
                                                   : reach(Whole, C.Call);
  }
  if (Arg.Cell == NoId)
    return;
  if (Arg.View || isSmartPointer(C.ArgExprs[Index]->getType()) || Type.isNull())
    return use(Arg, C.Call, Type.isNull() ? OnlyCompares : Retains);
  if (!holdsObjects(Arg.Cell)) {
    const bool IsStruct = Type->isRecordType() && !isApiStruct(Type);
    if (!C.IsApi && (IsStruct || mayTakeOwnership(C.Name)))
      return stash(NoId, Arg, C.Call);
    return use(Arg, C.Call, C.IsApi ? 0U : Retains);
  }
  if (Consumed) {
    const CellId Given = temporary(Type, Cells[Arg.Cell].Name);
    store(Given, Arg, S);
    // The callee may keep the object for as long as it likes.
    use({Given}, C.Call, Retains | OnlyCompares);
    return emit(Op::Release, Given, S, MayBeNull | ByCallee);
  }
  if (!isInterfacePointer(Type) ||
      (!C.IsApi &&
       (!Opts.AssumeBorrowedArguments || hasSkippedBody(C.Callee)))) {
    use(Arg, C.Call);
    return emit(Op::Escape, Arg.Cell, S);
  }
  const bool Records = isCommandList(C.Interface) || C.Name.ends_with("View") ||
                       C.Name == "CreateCommandList" || C.Name == "Signal";
  // Of the rest, a method is the likeliest to keep what it is given.
  const bool Keeps =
      C.ObjectExpr || isa<CXXConstructExpr>(C.Call) || mayKeepArgument(C.Name);
  use(Arg, C.Call, C.IsApi && Records ? 0U : Keeps ? Retains : MayRetain);
  // An object that is made from the pointer may well have adopted it.
  const QualType Made = C.resultType();
  const bool MakesObject =
      !isApiStruct(Made) &&
      (isa<CXXConstructExpr>(C.Call) ||
       (Made->isPointerType() && Made->getPointeeType()->isRecordType() &&
        !isInterfacePointer(Made)));
  if (!C.IsApi && (mayTakeOwnership(C.Name) ||
                   (MakesObject && Cells[Arg.Cell].diesWithScope())))
    stash(NoId, Arg, C.Call);
}

Operand Lowering::resultOf(const CallInfo &C) {
  const Expr &E = *C.Call;
  if (C.Told.ReturnsOwned && isInterfacePointer(E.getType()))
    return unknown(E, MayBeNull);
  // A getter that is asked twice gives the same answer.
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(C.Callee);
  if (Method && Method->isConst() && C.This != NoId &&
      E.getType()->isIntegralOrEnumerationType() &&
      E.getType().getAsString() != "HRESULT") {
    SmallVector<Operand> Inputs(C.Args.begin(), C.Args.end());
    Inputs.push_back(Operand::addressOf(C.This, nullptr));
    return computed(E, reinterpret_cast<intptr_t>(Method->getCanonicalDecl()),
                    Inputs);
  }
  return unknown(E);
}

Operand Lowering::conventionalCall(CallInfo &C) {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(C.Callee);
  SmallVector<Fill, 2> Fills;
  emit(Op::Call, NoId, {C.Call});
  recordArguments(C, /*Seen=*/false);
  // Inputs come first: one of them may be the pointer that is about to be
  // filled.
  SmallVector<unsigned, 2> Outputs;
  for (unsigned Index = 0; Index != C.Args.size(); ++Index) {
    const QualType Type = C.Types[Index];
    if (!Type.isNull() && Type->isPointerType() &&
        Type->getPointeeType()->isPointerType())
      Outputs.push_back(Index);
    else
      passArgument(C, Index);
  }
  for (unsigned Index : Outputs)
    if (std::optional<Fill> Each = outParameter(C, Index))
      Fills.push_back(*Each);
    else
      passArgument(C, Index);
  if (C.Name == "CreateCommandList" && C.Interface && Fills.size() == 1)
    for (const Operand &Arg : C.Args)
      if (holdsObjects(Arg.Cell))
        emit(Op::Record, Arg.Cell, {C.Call}, 0, Fills[0].Cell);

  if (!C.IsApi &&
      !(C.Callee && (C.Callee->isTrivial() || C.Callee->getBuiltinID()))) {
    if (!Method || !Method->isConst())
      reach(C.This, C.Call);
    reach(Where.Globals, C.Call);
    emit(Op::Wait, NoId, {C.Call}, Perhaps);
  }
  return Fills.empty() ? resultOf(C) : fillAll(C, Fills);
}

} // namespace clang::tidy::d3d12
