// A call whose body is not seen, by COM's conventions.

#include "checks/lowering/CallLowering.h"
#include "llvm/Support/xxhash.h"

namespace clang::tidy::d3d12 {

/// The cell that a callee will write through \p Pointer.
CellId CallLowering::addressed(const Operand &Pointer, const Stmt *At) {
  if (Pointer.Resets)
    emit(Op::Reset, Pointer.Address, {At, Pointer.Named});
  return Pointer.View ? NoId : pointee(Pointer);
}

/// As to a table of functions, which a GUID may select too.
static bool pointsToPlainStruct(QualType Type) {
  const RecordDecl *Record = Type.isNull() || !Type->isPointerType()
                                 ? nullptr
                                 : Type->getPointeeType()->getAsRecordDecl();
  return Record && Record->getDefinition() && !isInterfacePointer(Type);
}

/// The call then succeeds only for the interfaces that the code goes on to ask
/// about.
static bool isComputedId(const Expr &Id) {
  const auto *Var = dyn_cast_or_null<VarDecl>(
      Id.IgnoreParenImpCasts()->getReferencedDeclOfCallee());
  return Var && Var->isLocalVarDecl() &&
         !Var->getType().getNonReferenceType().isConstQualified();
}

static Fact::Flag flagsByName(const CallInfo &C, ApiRole Role) {
  Fact::Flag Flags = flagIf(Role == ApiRole::Enumerates, Fact::EndsSearch);
  if (makesNewObject(C.Name))
    Flags |= Fact::IsSole;
  // A getter that cannot fail gives what its object is bound to, and holds.
  // So does every child with its device.
  else if (Role == ApiRole::GivesParent ||
           (C.Interface && C.Name.contains("Get") &&
            C.resultType()->isVoidType()))
    Flags |= Fact::WillRetain;
  if (C.IsApi || !C.Callee ? C.Name.contains("Create")
                           : C.Name.starts_with("Create"))
    Flags |= Fact::MustCheck;
  return Flags;
}

std::optional<CallLowering::Fill> CallLowering::outParameter(const CallInfo &C,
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
      Taught::includes(C.Told.Consumes | C.Doubted.Unknown, Index))
    return std::nullopt;
  // Without a status, a function of the user's may as well be a SafeRelease.
  if (!(ById || C.IsApi || Borrowed || C.Told.ReturnsOwned ||
        (ReturnsStatus && !suggests(C.Name, Hint::Takes))))
    return std::nullopt;

  // A parameter that comes before a count is an array of one.
  if (Typed && Arg.Address != NoId &&
      Cells[Arg.Address].Where == Home::Parameter &&
      Index + 1 < C.Types.size() &&
      C.Args[Index + 1].Value == Range::exactly(1))
    return std::nullopt;

  Fill Out{Arg.Decayed ? Where.anyElement(Arg.Address, NoId)
                       : addressed(Arg, C.Call),
           Arg.Named, flagIf(Borrowed, Fact::IsBorrowed), false};
  if (Out.Cell == NoId || pointsToPlainStruct(Where[Out.Cell].Type))
    return std::nullopt;
  if (Arg.Decayed)
    change(Arg.Address, C.Call);
  const ApiRole Role = C.Interface ? apiRole(C.Name, true) : ApiRole::None;
  // Of two blobs, the second is for messages, which a failure may have too.
  const StringRef Interface = nameOf(pointedInterface(Pointee));
  const StringRef Name = C.Callee && Index < C.Callee->getNumParams()
                             ? nameOf(C.Callee->getParamDecl(Index))
                             : "";
  Out.OnFailureToo = Interface.ends_with("Blob") &&
                     (Name.contains_insensitive("error") ||
                      (Index > 0 && !C.Types[Index - 1].isNull() &&
                       Context.hasSameType(C.Types[Index - 1], Type)));
  if (Out.OnFailureToo || Role == ApiRole::MayFillNull ||
      C.resultType()->isVoidType() || Arg.Decayed)
    Out.Flags |= Fact::MayBeNull;
  if ((Arg.Address != NoId && Arg.Value.isAny()) || Role == ApiRole::Fetches)
    Out.Flags |= Fact::MayBeNull | Fact::IsDoubtful;
  if (const RecordDecl *Given = pointedInterface(Where[Out.Cell].Type);
      Given && Callees.mayCountNothing(*Given))
    Out.Flags |= Fact::IsUnknown;
  if (const QualType Own = Where[Out.Cell].Type;
      ById && !Own.isNull() && Own->isVoidPointerType() &&
      Cells[Out.Cell].diesWithScope() && isComputedId(*C.ArgExprs[Index - 1]))
    Out.Flags |= Fact::IsUnknown;
  Out.Flags |= flagsByName(C, Role);
  // After a count, it may be an input array that only lacks its const.
  const bool IsCounted = Index > 0 && !C.Types[Index - 1].isNull() &&
                         C.Types[Index - 1]->isUnsignedIntegerType();
  if ((ById || IsCounted) && !C.IsApi && C.Callee &&
      (!suggests(C.Name, Hint::Gives) || (ById && Arg.Address == NoId)))
    Out.Flags |= Fact::MayReplace;
  return Out;
}

/// Ties together the objects that \p C gives or queries, where it has
/// succeeded.
void CallLowering::relate(const CallInfo &C, ArrayRef<Fill> Fills) {
  const Site S{C.Call};
  auto Tie = [&](CellId A, CellId B) {
    if (A == B || !holdsObjects(A) || !holdsObjects(B))
      return;
    emit(Op::Tie, A, S, Fact::None, B);
    emit(Op::Tie, B, S, Fact::None, A);
  };
  // One result may hold the other, as an allocation does its resource.
  if (Fills.size() == 2 && !Fills[0].OnFailureToo && !Fills[1].OnFailureToo)
    Tie(Fills[0].Cell, Fills[1].Cell);
  for (const Fill &Each : Fills) {
    Filled.insert(Each.Cell);
    // Another library's object, as an allocation is, may be what keeps others
    // valid, or may need its maker.
    if (const RecordDecl *Made = pointedInterface(Where[Each.Cell].Type);
        Made && C.Queried == NoId &&
        (Context.getSourceManager().isInSystemHeader(Made->getLocation())
             ? mayActAlone(nameOf(Made))
             : isa_and_nonnull<CXXMethodDecl>(C.Callee) &&
                   !isSdkName(nameOf(Made))))
      emit(Op::Use, Each.Cell, S, Fact::MayKeep | Fact::OnlyCompares);
    if (C.Queried == NoId || C.Queried == Each.Cell)
      continue;
    Tie(C.Queried, Each.Cell);
    QueriedFrom[Each.Cell] = C.Queried;
    if (!holdsObjects(Each.Cell))
      emit(Op::Use, C.Queried, S, Fact::WillRetain | Fact::OnlyCompares);
    const QualType Type = Where[Each.Cell].Type;
    if (const unsigned Kind = kindOfObject(nameOf(
            isSmart(Each.Cell) ? smartPointee(Type) : pointedInterface(Type))))
      assume({Where.derived({-5, C.Queried}, C.Queried, Context.IntTy)},
             Range::exactly(Kind), S);
  }
}

static bool isWindowsBool(QualType Type) {
  const auto *Alias = Type->getAs<TypedefType>();
  return Alias && isOneOf(nameOf(Alias->getDecl()), {"BOOL", "WINBOOL"});
}

static Range statusOf(bool IsTruth, bool IsPositive, bool Failed) {
  if (IsTruth)
    return Range::exactly(!Failed);
  if (IsPositive)
    return Range::atLeast(1);
  return Failed ? Range::negative() : Range::zero();
}

/// Success owns a reference for each fill, failure owns none.
Operand CallLowering::fillAll(const CallInfo &C, ArrayRef<Fill> Fills) {
  const QualType Type = C.resultType();
  const bool HasStatus = Type->isIntegerType();
  const CellId Status = HasStatus ? temporary(Type) : NoId;
  const bool MayFailMutely =
      C.IsApi && apiRole(C.Name, C.Interface) == ApiRole::CompilesFile;
  // What the user's own function means by a positive status is not known, nor
  // by any other if that is no HRESULT. BOOL says it, as bool does.
  const bool IsTruth = Type->isBooleanType() || isWindowsBool(Type);
  const bool MayBePositive = !C.IsApi && !IsTruth;
  const bool IsVague = MayBePositive && HasStatus && !isHResult(Type) &&
                       Type->isSpecificBuiltinType(BuiltinType::Int);
  const bool IsUnsure = IsVague || (!HasStatus && !Type->isVoidType());
  // The third is a positive status, or a failure with no messages.
  enum { Succeeds, Fails, Other };
  auto Branch = [&](unsigned Which) {
    const bool IsOdd = Which == Other && MayBePositive;
    const bool Failed = Which != Succeeds && !IsOdd;
    Site S{C.Call, nullptr, C.Call->getExprLoc()};
    if (HasStatus) {
      S.Holds = !Failed;
      Build.emit(Fact::set(Status, statusOf(IsTruth, IsOdd, Failed)), S);
      S.Holds.reset();
    }
    for (const Fill &Each : Fills) {
      S.Operand = Each.Named;
      Fact::Flag Flags =
          Each.Flags |
          flagIf(IsOdd || IsUnsure, Fact::MayBeNull | Fact::IsDoubtful);
      if (Failed && !Each.OnFailureToo)
        Flags |= Fact::IsFailed;
      else if (Failed && Which == Other)
        Flags |= Fact::IsFailed | Fact::MayLack | Fact::EndsSearch;
      else if (!Failed && Each.OnFailureToo && serializesRootSignature(C.Types))
        Flags |= Fact::IsFailed | Fact::EndsSearch;
      emit(Op::Acquire, Each.Cell, S, Flags, Each.OnFailureToo ? NoId : Status);
    }
    if (!Failed)
      relate(C, Fills);
  };
  fork(HasStatus ? 2 + (MayFailMutely || MayBePositive) : 1, Branch);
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

/// Whether \p Arg is a handle, and a parameter of type \p Type is not.
bool CallLowering::hidesHandle(const Operand &Arg, QualType Type) const {
  return mayOwn(Arg.Cell) && !Arg.View && isHandle(Where[Arg.Cell].Type) &&
         !Type.isNull() && !isHandle(Type.getNonReferenceType());
}

/// Whether the callee's name or a doubt says that it may take the argument
/// over. Where a field goes is followed by its passages instead of by doubts.
bool CallLowering::mayTake(const CallInfo &C, unsigned Index) const {
  const CellId Id = C.Args[Index].Cell;
  // A library's wrapper of a handle adopts it.
  if (C.IsApi && isa_and_nonnull<CXXMethodDecl>(C.Callee) && !C.Interface &&
      !C.Types[Index].isNull() && isHandle(C.Types[Index]))
    return isa<CXXConstructExpr>(C.Call) || suggests(C.Name, Hint::Takes) ||
           C.Name == "reset";
  // What follows a format is only printed.
  const bool IsInList = C.Types[Index].isNull() && holdsObjects(Id) &&
                        llvm::none_of(C.Types, [](QualType T) {
                          return !T.isNull() && isText(T);
                        });
  return !C.IsApi &&
         (suggests(C.Name, Hint::Takes) || C.Name == "push_back" || IsInList ||
          (Taught::includes(C.Doubted.MayTake, Index) && Id != NoId &&
           Cells[Id].diesWithScope()));
}

/// An argument that is no out-parameter, to a function whose body is not seen.
void CallLowering::passArgument(const CallInfo &C, unsigned Index) {
  const Operand &Arg = C.Args[Index];
  const QualType Type = C.Types[Index];
  const bool ByReference = !Type.isNull() && Type->isReferenceType();
  const bool Indirect =
      ByReference || (!Type.isNull() && Type->isPointerType() &&
                      !holdsObjects(Arg.Cell) && !Arg.View);
  const CellId Target = !Indirect     ? Arg.Address
                        : ByReference ? Arg.Cell
                                      : pointee(Arg);

  const bool Unknown = Taught::includes(C.Doubted.Unknown, Index);

  if (Arg.Resets && Indirect && Type->getPointeeType().isConstQualified() &&
      isInterfacePointer(Type->getPointeeType())) {
    Out.Faults.push_back({PlainFault::AddressAsInput, C.ArgExprs[Index],
                          Arg.Named, Arg.Address});
    return use(Arg, C.Call);
  }
  if (hidesHandle(Arg, Type) ||
      ((Type.isNull() || isHandle(Type)) && (Unknown || mayTake(C, Index))))
    return stash(NoId, Arg, C.Call);
  if (Target != NoId && !Arg.View)
    return passPlace(C, Index, Target, Indirect);
  if (Arg.Cell == NoId)
    return;
  if (Arg.View && apiRole(C.Name, /*IsMethod=*/true) == ApiRole::KeepsMemory)
    return use(Arg, C.Call, Fact::MayKeep);
  if (Arg.View || isSmartPointer(C.ArgExprs[Index]->getType()) || Type.isNull())
    return use(Arg, C.Call, Type.isNull() ? Fact::OnlyCompares : Fact::Retains);
  if (!holdsObjects(Arg.Cell)) {
    const bool IsStruct = Type->isRecordType() && !isApiStruct(Type);
    if ((IsStruct && (!C.IsApi || holdsInterfaces(Type))) || Unknown ||
        mayTake(C, Index))
      return stash(NoId, Arg, C.Call);
    return use(Arg, C.Call, flagIf(!C.IsApi, Fact::Retains));
  }
  passObject(C, Index);
}

/// The callee gets at \p Target: with \p Indirect through a parameter that is a
/// pointer or a reference, and else through an address of another type.
void CallLowering::passPlace(const CallInfo &C, unsigned Index, CellId Target,
                             bool Indirect) {
  const Operand &Arg = C.Args[Index];
  const QualType Type = C.Types[Index];
  const Site S{C.Call, Arg.Named};
  const bool Unknown = Taught::includes(C.Doubted.Unknown, Index) ||
                       (holdsObjects(Target) && Indirect &&
                        Type->isPointerType() && mayTake(C, Index));
  if (Taught::includes(C.Told.Consumes, Index) && holdsObjects(Target)) {
    emit(Op::Release, Target, S, Fact::MayBeNull | Fact::ByCallee);
    return store(Target, Operand::number(Range::zero()), S);
  }
  const CellId Whole = Arg.Decayed ? Arg.Address : Target;
  if (Arg.Resets)
    addressed(Arg, C.Call);
  if (Indirect && Arg.Cell != NoId && !Type->isReferenceType())
    use(Arg, C.Call);
  // What was made straight into a library's struct is for the library.
  if (C.IsApi && !holdsObjects(Whole))
    for (CellId Part : Where[Whole].Children)
      if (Filled.contains(Part) && Where[Part].How.Member && !Where[Part].View)
        stash(NoId, {Part}, C.Call);
  if (Indirect && Type->getPointeeType().isConstQualified() && !Unknown) {
    // Its bytes may be copied, as by memcpy.
    if (const QualType Own = Where[Whole].Type;
        Type->getPointeeType()->isVoidType() && !Where[Whole].View &&
        !isSmart(Whole) && !Own.isNull() && !isApiStruct(Own) &&
        (holdsObjects(Whole) || holdsInterfaces(Own)))
      return stash(NoId, {Whole}, C.Call);
    if (C.IsApi || holdsObjects(Target) || isApiStruct(Where[Target].Type) ||
        !Cells[Whole].diesWithScope())
      return use({Whole, Arg.Named}, C.Call, flagIf(!C.IsApi, Fact::Retains));
    return stash(NoId, {Whole}, C.Call);
  }
  if (holdsObjects(Whole))
    emit(Op::Escape, Whole, S);
  else if (Where[Whole].View || isApiStruct(Where[Whole].Type))
    use({Whole}, C.Call);
  // As the user data of a window or a callback, it may be used at any time.
  if (!Type.isNull() && (!Indirect || Type->isVoidPointerType()) &&
      !holdsObjects(Whole) && !(C.Callee && C.Callee->getBuiltinID()) &&
      llvm::none_of(Where[Whole].Children,
                    [&](CellId Part) { return Filled.contains(Part); }))
    mayKeepAddressOf(Whole, C.Call);
  return C.IsApi && Cells[Whole].diesWithScope() ? change(Whole, C.Call)
                                                 : reach(Whole, C.Call);
}

/// The callee gets a copy of a raw pointer to an object.
void CallLowering::passObject(const CallInfo &C, unsigned Index) {
  const Operand &Arg = C.Args[Index];
  const QualType Type = C.Types[Index];
  const Site S{C.Call, Arg.Named};
  const bool Unknown = Taught::includes(C.Doubted.Unknown, Index);
  if (Taught::includes(C.Told.Consumes, Index)) {
    const CellId Given = temporary(Type, Cells[Arg.Cell].Name);
    store(Given, Arg, S);
    // The callee may keep the object for as long as it likes.
    use({Given}, C.Call, Fact::Retains | Fact::OnlyCompares);
    return emit(Op::Release, Given, S, Fact::MayBeNull | Fact::ByCallee);
  }
  // An address as a key, or for a log.
  if (Type->isVoidPointerType() && Type->getPointeeType().isConstQualified() &&
      !C.IsApi && !C.ObjectExpr && !Unknown && !mayTake(C, Index) &&
      !suggests(C.Name, Hint::Keeps))
    return use(Arg, C.Call, Fact::OnlyCompares | Fact::MayRetain);
  if (!isInterfacePointer(Type) || Unknown ||
      (!C.IsApi &&
       (!Opts.AssumeBorrowedArguments || hasSkippedBody(C.Callee)))) {
    use(Arg, C.Call);
    return emit(Op::Escape, Arg.Cell, S);
  }
  const bool Records =
      isCommandList(C.Interface) ||
      (C.Name.ends_with("View") && !makesCountedViews(C.Interface)) ||
      C.Name == "CreateCommandList" || C.Name == "Signal";
  // Of the rest, a method is the likeliest to keep what it is given.
  const bool Keeps = C.ObjectExpr || isa<CXXConstructExpr>(C.Call) ||
                     suggests(C.Name, Hint::Keeps);
  use(Arg, C.Call,
      (C.IsApi && Records ? Fact::None
       : Keeps            ? Fact::Retains
                          : Fact::MayRetain) |
          flagIf(!C.IsApi, Fact::MayKeep));
  // An object that is made from the pointer may well have adopted it.
  const QualType Made = C.resultType();
  const bool MakesObject =
      !isApiStruct(Made) &&
      (isa<CXXConstructExpr>(C.Call) ||
       (Made->isPointerType() && Made->getPointeeType()->isRecordType() &&
        !isInterfacePointer(Made)));
  if (mayTake(C, Index) ||
      (!C.IsApi && MakesObject && Cells[Arg.Cell].diesWithScope()))
    stash(NoId, Arg, C.Call);
}

Operand CallLowering::resultOf(const CallInfo &C) {
  const Expr &E = *C.Call;
  if (C.Told.ReturnsOwned && isInterfacePointer(E.getType()))
    return unknown(E, Fact::MayBeNull);
  const bool Detaches = C.IsApi && C.This != NoId && C.Args.empty() &&
                        isOneOf(C.Name, {"Detach", "detach", "release"});
  if (isHandle(E.getType()) && (!C.IsApi || Detaches)) {
    const CellId Handle = temporary(E.getType(), C.Name);
    HasTemporaries = true;
    emit(Op::Acquire, Handle, {&E},
         (Detaches ? Fact::IsHandle : Fact::IsUnknown) | Fact::MayBeNull);
    return {Handle, &E};
  }
  // A getter that is asked twice gives the same answer.
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(C.Callee);
  if (Method && Method->isConst() && C.This != NoId &&
      E.getType()->isIntegralOrEnumerationType() && !isHResult(E.getType())) {
    SmallVector<Operand> Inputs(C.Args.begin(), C.Args.end());
    Inputs.push_back(Operand::addressOf(C.This, nullptr));
    return computed(E, reinterpret_cast<intptr_t>(Method->getCanonicalDecl()),
                    Inputs);
  }
  if (C.Interface && C.Args.empty() &&
      apiRole(C.Name, /*IsMethod=*/true) == ApiRole::Describes)
    return computed(E, int64_t(llvm::xxh3_64bits(C.Name) >> 2), C.Object);
  return unknown(E);
}

Operand CallLowering::conventionalCall(CallInfo &C) {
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
  lendOutputs(C);
  if (C.Name == "CreateCommandList" && C.Interface && Fills.size() == 1)
    for (const Operand &Arg : C.Args)
      if (holdsObjects(Arg.Cell))
        emit(Op::Record, Arg.Cell, {C.Call}, Fact::None, Fills[0].Cell);

  if (!C.IsApi &&
      !(C.Callee && (C.Callee->isTrivial() || C.Callee->getBuiltinID()))) {
    if (!Method || !Method->isConst())
      reach(C.This, C.Call);
    reach(Where.Globals, C.Call);
    emit(Op::Wait, NoId, {C.Call}, Fact::Perhaps);
  }
  return Fills.empty() ? resultOf(C) : fillAll(C, Fills);
}

} // namespace clang::tidy::d3d12
