// The syntax of a call: its callee, its object and its arguments.

#include "checks/lowering/Lowering.h"
#include "clang/Basic/SourceManager.h"

namespace clang::tidy::d3d12 {

/// Another COM object of the user's may be a part that shares the count.
static bool mayReturnPart(const CXXMethodDecl &Method) {
  const RecordDecl *Part = pointedInterface(Method.getReturnType());
  return Part && !nameOf(Part).starts_with("ID");
}

/// What the SDK's interface turns out to be may have put itself in a registry,
/// and be released by the name that it has there.
static bool asksForIdentity(const CXXMethodDecl &Method, const Expr &Object) {
  const auto *Cast = dyn_cast<ExplicitCastExpr>(&Object);
  return Cast && Cast->getCastKind() == CK_BaseToDerived &&
         Method.param_empty() && suggests(nameOf(&Method), Hint::Identifies);
}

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

void Lowering::describeObject(CallInfo &C) {
  const Expr &E = *C.Call;
  // A lambda that is called where it stands does not go out of sight.
  const Expr *Bare = C.ObjectExpr->IgnoreImplicit()->IgnoreParenImpCasts();
  const auto *Named = dyn_cast<DeclRefExpr>(Bare);
  if (isa<LambdaExpr>(Bare) ||
      (Named && Lambdas.contains(dyn_cast<VarDecl>(Named->getDecl()))))
    return;
  C.Object = value(C.ObjectExpr);
  C.Interface = pointedInterface(Bare->getType());
  if (!C.Interface)
    C.Interface = pointedInterface(C.ObjectExpr->getType());
  // A method of the user's own COM class is an ordinary method, and may
  // change a second count.
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(C.Callee);
  if (C.Interface && Method && !Method->isVirtual() &&
      !isOneOf(C.Name, {"QueryInterface", "AddRef", "Release"}) &&
      !nameOf(Method->getParent()).starts_with("ID")) {
    use(C.Object, &E,
        Fact::Dereferences | flagIf(!Method->isConst(), Fact::WillRetain));
    if (mayReturnPart(*Method) || asksForIdentity(*Method, *Bare))
      emit(Op::Escape, C.Object.Cell, {&E, C.Object.Named});
    C.Interface = nullptr;
  }
  // Through a pointer to a member, it may be Release().
  if (C.Interface && !C.Callee && isa<CXXMemberCallExpr>(E))
    emit(Op::Escape, C.Object.Cell, {&E, C.Object.Named});
  if (!C.Interface)
    C.This = C.ObjectExpr->getType()->isPointerType() ? pointee(C.Object)
                                                      : C.Object.Cell;
}

/// Sorts out the syntax, and evaluates the object and the arguments.
CallInfo Lowering::describe(const Expr &E) {
  CallInfo C;
  C.Call = &E;
  C.Name = calleeName(&E);
  C.Discarded = Discarded == &E;
  C.AskedIfInserted = AskedIfInserted == &E;
  unsigned Skipped = 0;
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(&E)) {
    const CXXConstructorDecl *Own = Construct->getConstructor();
    C.Callee = Own->isInheritingConstructor()
                   ? Own->getInheritedConstructor().getConstructor()
                   : Own;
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
      if (const Expr *Pointer = dereferenced(*C.ObjectExpr))
        C.ObjectExpr = Pointer;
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

  if (C.ObjectExpr)
    describeObject(C);
  for (const auto &[Index, Argument] : llvm::enumerate(C.ArgExprs)) {
    C.Types.push_back(C.Prototype &&
                              Index + Skipped < C.Prototype->getNumParams()
                          ? C.Prototype->getParamType(Index + Skipped)
                          : QualType());
    C.Args.push_back(value(Argument));
  }
  C.IsApi =
      C.Interface ||
      (!C.Callee &&
       pointsToSdkFunction(cast<CallExpr>(E).getCallee()->getType())) ||
      (C.Callee && !isStd(C.Callee) &&
       (Context.getSourceManager().isInSystemHeader(C.Callee->getLocation()) ||
        (C.Callee->isExternC() && C.Name.starts_with("D3D") &&
         !C.Name.contains('_'))));
  return C;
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
  const Operand Result = applyCall(C);
  // What the callee has put in such a place stays there.
  for (const auto &[Given, Arg, Type] : llvm::zip(C.ArgExprs, C.Args, C.Types))
    if (!Type.isNull() && Type->isLValueReferenceType() &&
        !Type->getPointeeType().isConstQualified() &&
        isInterfacePointer(Type->getPointeeType()) &&
        namesUnknownPlace(*Given, Arg))
      stash(NoId, {Arg.Cell}, &E);
  return Result;
}

} // namespace clang::tidy::d3d12
