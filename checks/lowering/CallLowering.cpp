// Which kind of call each is.

#include "checks/lowering/CallLowering.h"
#include "checks/model/Hints.h"
#include "checks/source/Search.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/SourceManager.h"

namespace clang::tidy::d3d12 {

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

/// Whether a function of Windows goes on after it has returned: it has a
/// callback, or is given an OVERLAPPED.
static bool worksLater(const CallInfo &C) {
  return roleOf(C) == ApiRole::KeepsMemory ||
         llvm::any_of(llvm::zip(C.Args, C.Types), [&](const auto &Each) {
           const auto &[Arg, Type] = Each;
           return !Type.isNull() && Type->isPointerType() &&
                  !Arg.Value.isZero() &&
                  (Type->isFunctionPointerType() ||
                   nameOf(Type->getPointeeType()->getAsRecordDecl()) ==
                       "_OVERLAPPED");
         });
}

/// No contract says what becomes of a pointer into an object. Text is printed
/// or copied, unless the callee's name says otherwise.
static bool mayKeepView(const CallInfo &C, QualType Parameter) {
  if (Parameter.isNull() || Parameter->isArithmeticType())
    return false;
  // The result may point into the same memory, as that of strchr does.
  if (!C.Discarded && !C.Interface && C.resultType()->isPointerType() &&
      !isInterfacePointer(C.resultType()) && !isInterfacePointer(Parameter))
    return true;
  if (C.IsApi)
    return !C.Interface && worksLater(C);
  if (isStd(C.Callee))
    return isOneOf(C.Name,
                   {"basic_string_view", "span", "make_unique", "make_shared"});
  const auto *Constructor = dyn_cast_or_null<CXXConstructorDecl>(C.Callee);
  auto IsText = [](const FieldDecl *Field) { return isText(Field->getType()); };
  // One that does not return may throw it.
  return !isText(Parameter) || suggests(C.Name, Hint::Keeps) ||
         (C.Callee && C.Callee->isNoReturn()) ||
         (Constructor &&
          llvm::any_of(Constructor->getParent()->fields(), IsText));
}

Operand CallLowering::applyCall(CallInfo &C) {
  const Expr &E = *C.Call;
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
  loseCountOfSelf(C.Interface ? C.Object.Address : C.This, &E);
  for (const Operand &Arg : C.Args)
    loseCountOfSelf(Arg.place(), &E);
  for (const auto &[Arg, Type] : llvm::zip(C.Args, C.Types))
    if (isView(Arg) && mayKeepView(C, Type))
      use(Arg, &E, Fact::MayKeep | Fact::OnlyCompares);
  // The reference that it returns may be one that it was given.
  if (E.isGLValue() && isInterfacePointer(E.getType()))
    for (const auto &[Arg, Type] : llvm::zip(C.Args, C.Types))
      if (!Type.isNull() && Type->isReferenceType() &&
          isInterfacePointer(Type->getPointeeType()))
        emit(Op::Escape, Arg.Cell, {&E, Arg.Named});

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

/// Whether the pointer that the method \p Call returns is in a call that is
/// named for giving it up, at once or by the local that it goes to.
static bool releasesResult(const FunctionDecl &Caller, const Expr &Call) {
  if (!isa<CXXMemberCallExpr>(Call) || !isInterfacePointer(Call.getType()))
    return false;
  auto IsCall = [&](const Expr *E) {
    return E && E->IgnoreParenCasts() == &Call;
  };
  const Decl *Local = nullptr;
  anyWithin(Caller.getBody(), [&](const Stmt &S) {
    if (const auto *Assign = dyn_cast<BinaryOperator>(&S);
        Assign && Assign->isAssignmentOp() && IsCall(Assign->getRHS()))
      Local = Assign->getLHS()->getReferencedDeclOfCallee();
    if (const auto *Statement = dyn_cast<DeclStmt>(&S))
      for (const Decl *Each : Statement->decls())
        if (isa<VarDecl>(Each) && IsCall(cast<VarDecl>(Each)->getInit()))
          Local = Each;
    return Local != nullptr;
  });
  auto IsResult = [&](const Stmt &S) {
    return &S == &Call ||
           (isa<DeclRefExpr>(S) && cast<DeclRefExpr>(S).getDecl() == Local);
  };
  return anyWithin(Caller.getBody(), [&](const Stmt &S) {
    return suggests(calleeName(&S), Hint::Takes) && anyWithin(&S, IsResult);
  });
}

Operand CallLowering::contractOrConventionalCall(CallInfo &C) {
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
  // What another file does to fields is worth asking for an object in sight,
  // and for a getter whose result is taken for owned.
  auto IsOwn = [&](CellId Id) {
    return Id != NoId && Cells[Id].diesWithScope() &&
           isHolderClass(Where[Id].Type);
  };
  if (C.Callee && !C.IsApi && !C.Callee->hasBody() &&
      !isOverridable(*C.Callee) &&
      (IsOwn(C.This) || releasesResult(Out.Function, *C.Call) ||
       llvm::any_of(C.Args, [&](const Operand &Arg) {
         return IsOwn(Arg.Cell) || IsOwn(Arg.Address);
       })))
    if (const Contract *Whole = Callees.wholeContractOf(*C.Callee))
      Known = Whole;
  if ((!Known || Known->Imported) && !C.IsApi && C.Prototype &&
      llvm::any_of(C.Prototype->param_types(), carriesReference))
    C.Doubted = Callees.doubtsAbout(C.Callee, *C.Prototype);
  if (C.Callee && !C.Callee->hasBody() && !C.IsApi && C.Prototype &&
      !isOverridable(*C.Callee) &&
      (Callees.doubtsAbout(C.Callee, *C.Prototype).MayUnload ||
       (suggests(C.Name, Hint::TearsDown) && suggests(C.Name, Hint::Library))))
    emit(Op::Unload, NoId, {C.Call});
  if (C.Callee && Out.FirstGap.isInvalid() &&
      (Known ? Known->HasGap : Callees.leadsToGap(*C.Callee)))
    Out.FirstGap = C.Call->getBeginLoc();
  return Known ? applyContract(C, *Known) : conventionalCall(C);
}

void CallLowering::notePassings(const CallInfo &C, const Operand &Result) {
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

void CallLowering::throwIfTold(const CallInfo &C) {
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

Operand CallLowering::countingCall(CallInfo &C) {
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
