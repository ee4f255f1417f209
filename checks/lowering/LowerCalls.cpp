// Calls: which kind each is.

#include "checks/lowering/Lowering.h"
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
  unsigned Skipped = 0;
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(&E)) {
    C.Callee = Construct->getConstructor();
    llvm::append_range(C.ArgExprs, Construct->arguments());
  } else {
    const auto &Call = cast<CallExpr>(E);
    C.Callee = Call.getDirectCallee();
    C.Prototype = prototypeOf(Call);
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
    } else if (ThroughVtable ||
               (isa<CXXOperatorCallExpr>(Call) &&
                isa_and_nonnull<CXXMethodDecl>(C.Callee) &&
                !C.Callee->hasCXXExplicitFunctionObjectParameter())) {
      C.ObjectExpr = C.ArgExprs[0];
      C.ArgExprs.erase(C.ArgExprs.begin());
      Skipped = ThroughVtable;
    } else if (!C.Callee) {
      value(Call.getCallee());
    }
  }
  if (C.Callee) {
    C.Prototype = C.Callee->getType()->getAs<FunctionProtoType>();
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
      use(C.Object, &E, Fact::Dereferences);
      C.Interface = nullptr;
    }
    if (!C.Interface)
      C.This = IsPointer ? pointee(C.Object) : C.Object.Cell;
  }
  for (const auto &[Index, Argument] : llvm::enumerate(C.ArgExprs)) {
    C.Types.push_back(C.Prototype &&
                              Index + Skipped < C.Prototype->getNumParams()
                          ? C.Prototype->getParamType(Index + Skipped)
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

/// Through a pointer, a function that makes a kernel object is known by its
/// type.
static ApiRole roleOf(const CallInfo &C) {
  if (C.Interface)
    return apiRole(C.Name, /*IsMethod=*/true);
  if (C.Callee)
    return isa<CXXMethodDecl>(C.Callee) ? ApiRole::None
                                        : apiRole(C.Name, /*IsMethod=*/false);
  const QualType First = C.Types.empty() || C.Types[0].isNull()
                             ? QualType()
                             : C.Types[0]->getPointeeType();
  return isHandle(C.resultType()) && !First.isNull() &&
                 nameOf(First->getAsRecordDecl()) == "_SECURITY_ATTRIBUTES"
             ? ApiRole::ReturnsHandle
             : ApiRole::None;
}

/// The helpers of WIL, C++/WinRT and ATL throw from code that is out of sight.
static bool isLibraryThrow(const CallInfo &C) {
  return C.IsApi && C.Callee && C.Callee->isNoReturn() &&
         suggests(C.Name, Hint::Throws);
}

Operand Lowering::call(const Expr &E) {
  if (calleeName(&E).contains("uuidof"))
    return {};
  if (const auto *Call = dyn_cast<CallExpr>(&E);
      Call && Call->getNumArgs() == 1 &&
      apiRole(calleeName(Call), /*IsMethod=*/false) == ApiRole::Assumes) {
    const BlockId Holds = Build.newBlock(), Never = Build.newBlock();
    branch(Call->getArg(0), Holds, Never);
    Build.start(Never);
    Build.start(Holds);
    return {};
  }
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
    use(C.Object, &E, Fact::Dereferences);
  loseCountOfSelf(C);
  const ApiRole Role = roleOf(C);
  std::optional<Operand> Result = handleCall(C, Role);
  if (!Result)
    Result = apiCall(C, Role);
  if (!Result && isStd(C.Callee) && !C.Told.changesOwnership())
    Result = libraryCall(C);
  if (!Result)
    Result = contractOrConventionalCall(C);
  notePassings(C, *Result);
  if (C.Told.WaitsForGpu)
    emit(Op::Wait, NoId, {&E});
  throwIfTold(C);
  if (isLibraryThrow(C))
    raise(E);
  else if (C.Callee && (C.Callee->isNoReturn() ||
                        C.Callee->hasAttr<AnalyzerNoReturnAttr>()))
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

Operand Lowering::contractOrConventionalCall(CallInfo &C) {
  if (C.Interface || C.Told.changesOwnership())
    return conventionalCall(C);
  const bool Concerns =
      !C.IsApi ||
      llvm::any_of(C.Args,
                   [&](const Operand &Arg) {
                     return holdsObjects(Arg.Cell) || holdsObjects(Arg.Address);
                   }) ||
      llvm::any_of(C.Types, [](QualType T) {
        return !T.isNull() &&
               (isHResult(T.getUnqualifiedType()) || isStatusWrapper(T));
      });
  const Contract *Known = C.Callee && !isOverridable(*C.Callee) && Concerns
                              ? Callees.contractOf(*C.Callee)
                              : nullptr;
  // What another file does to fields is worth asking for an object in sight.
  auto IsOwn = [&](CellId Id) {
    return Id != NoId && Cells[Id].diesWithScope() &&
           isHolderClass(Where[Id].Type);
  };
  if (C.Callee && !C.IsApi && !C.Callee->hasBody() &&
      !isOverridable(*C.Callee) &&
      (IsOwn(C.This) || llvm::any_of(C.Args, [&](const Operand &Arg) {
         return IsOwn(Arg.Cell) || IsOwn(Arg.Address);
       })))
    if (const Contract *Whole = Callees.wholeContractOf(*C.Callee))
      Known = Whole;
  if ((!Known || Known->Imported) && !C.IsApi && C.Prototype &&
      llvm::any_of(C.Prototype->param_types(), carriesReference))
    C.Doubted = Callees.doubtsAbout(C.Callee, *C.Prototype);
  if (C.Callee && !C.Callee->hasBody() && !C.IsApi && C.Prototype &&
      !isOverridable(*C.Callee) &&
      Callees.doubtsAbout(C.Callee, *C.Prototype).MayUnload)
    emit(Op::Unload, NoId, {C.Call});
  if (C.Callee && Out.FirstGap.isInvalid() &&
      (Known ? Known->HasGap : Callees.leadsToGap(*C.Callee)))
    Out.FirstGap = C.Call->getBeginLoc();
  return Known ? applyContract(C, *Known) : conventionalCall(C);
}

void Lowering::notePassings(const CallInfo &C, const Operand &Result) {
  // A project's own copy of the SDK is no system header.
  if (nameOf(C.Interface).starts_with("ID3D"))
    return;
  // Through a pointer, what returns an HRESULT keeps to COM's conventions.
  if (C.Callee ? C.Told.changesOwnership() ||
                     Context.getSourceManager().isInSystemHeader(
                         C.Callee->getLocation())
               : C.IsApi || isHResult(C.resultType()))
    return;
  for (const auto &[Index, Arg] : llvm::enumerate(C.Args))
    if (const CellId Id = Arg.place(); mayOwn(Id) && !Arg.View)
      Out.Passings.push_back({Id, Index, C.Callee});
  if (mayOwn(Result.Cell) && Cells[Result.Cell].Where == Home::Temporary)
    Out.Results[Result.Cell] = C.Callee;
}

void Lowering::throwIfTold(const CallInfo &C) {
  const bool ThrowsAlways = isStd(C.Callee) && C.Name == "rethrow_exception";
  if (!C.Told.Throws && !ThrowsAlways)
    return;
  // Given a status, it throws for a failure and for nothing else.
  const auto *Status = llvm::find_if(C.Types, [](QualType T) {
    return !T.isNull() && (T->isBooleanType() || isHResult(T));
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
    emit(Op::Use, C.Object.Cell, S, Fact::Dereferences | Fact::OnlyCompares);
    emit(Op::AddRef, C.Object.Cell, S, flagIf(!C.Discarded, Fact::CountIsRead));
  } else {
    emit(Op::Release, C.Object.Cell, S,
         flagIf(!C.Discarded, Fact::CountIsRead));
  }
  return {};
}

} // namespace clang::tidy::d3d12
