// Calls in a driver: the callee's body, in place of its summary.

#include "checks/lowering/Lowering.h"
#include "checks/model/SmartPointers.h"
#include "checks/model/Types.h"
#include "clang/AST/ASTLambda.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::d3d12 {

static constexpr size_t MaxDepth = 6, MaxCalleeFacts = 4'000, MaxFacts = 30'000;

/// Whether \p Root does anything with \p Var but read its value.
static bool changes(const Stmt *Root, const VarDecl &Var) {
  for (SmallVector<const Stmt *> Pending{Root}; !Pending.empty();) {
    const Stmt *S = Pending.pop_back_val();
    const auto *Cast = dyn_cast_or_null<ImplicitCastExpr>(S);
    if (!S || (Cast && Cast->getCastKind() == CK_LValueToRValue &&
               isa<DeclRefExpr>(Cast->getSubExpr()->IgnoreParens())))
      continue;
    if (const auto *Ref = dyn_cast<DeclRefExpr>(S);
        Ref && Ref->getDecl() == &Var)
      return true;
    llvm::append_range(Pending, S->children());
  }
  return false;
}

static bool isAlias(const ParmVarDecl &Parameter) {
  const QualType Type = Parameter.getType();
  return Type->isPointerType() && !isInterfacePointer(Type) && !isHandle(Type);
}

const FunctionDecl *Lowering::bodyToInline(const FunctionDecl *Callee) {
  const FunctionDecl *Definition = nullptr;
  if (!Callee || !Callee->hasBody(Definition) || !Definition->getBody() ||
      Inlined.size() == MaxDepth || Build.size() > MaxFacts ||
      Definition->isVariadic() || isLambdaCallOperator(Definition) ||
      (Definition->getReturnType()->isReferenceType() &&
       Definition->getOverloadedOperator() != OO_Equal) ||
      Context.getSourceManager().isInSystemHeader(Definition->getLocation()) ||
      taughtAbout(*Definition, Opts).changesOwnership())
    return nullptr;
  // One turn of a recursion shows what it does.
  if (llvm::count_if(Inlined, [&](const Activation &Each) {
        return Each.Function == Definition;
      }) > 1)
    return nullptr;
  const std::optional<size_t> Size = Callees.sizeOf(*Definition);
  const bool MovesAlias =
      llvm::any_of(Definition->parameters(), [&](const ParmVarDecl *Each) {
        return isAlias(*Each) && changes(Definition->getBody(), *Each);
      });
  return Size && *Size <= MaxCalleeFacts && !MovesAlias ? Definition : nullptr;
}

/// Whether the body can show more about references than its summary does.
static bool isWorthSpellingOut(const Summary &Known) {
  return Known.Quiet ||
         llvm::any_of(Known.Reaches,
                      [](const PortPath &Path) {
                        return Path.Root != PortPath::Globals;
                      }) ||
         !Known.Writes.empty() || llvm::any_of(Known.Ports, [](const Port &P) {
           return llvm::any_of(P.On,
                               std::not_fn(std::mem_fn(&Effect::isNeutral)));
         });
}

std::optional<Operand> Lowering::inlineCall(CallInfo &C) {
  const FunctionDecl *Callee = C.Callee;
  if (!Out.IsDriver || !Callee || C.Interface ||
      isa<CXXConstructExpr>(C.Call) || isOverridable(*Callee) ||
      (C.ObjectExpr && C.This == NoId))
    return std::nullopt;
  const Summary *Known =
      Callee->hasBody() ? Callees.summaryOf(*Callee) : nullptr;
  Callee = Known && isWorthSpellingOut(*Known) ? bodyToInline(Callee) : nullptr;
  if (!Callee || C.Args.size() != Callee->getNumParams())
    return std::nullopt;
  // It may delete itself, or tell others where it is.
  if (llvm::any_of(Known->Reaches,
                   [](const PortPath &Path) {
                     return Path.Root == PortPath::This && Path.Steps.empty();
                   }) &&
      C.ObjectExpr && C.ObjectExpr->getType()->isPointerType())
    emit(Op::Escape, C.Object.Cell, {C.Call});
  for (const Operand &Arg : C.Args)
    if (Arg.Resets)
      addressed(Arg, C.Call);
  Operand Result = inlineBody(*Callee, C.This, C.Args, C.Call->getExprLoc());
  Result.Named = C.Call;
  return C.Call->isGLValue() ? C.Object : Result;
}

void Lowering::bindParameter(const ParmVarDecl &Parameter, const Operand &Arg) {
  const QualType Type = Parameter.getType();
  if (isAlias(Parameter) && (Arg.Cell != NoId || Arg.Address != NoId)) {
    Inlined.back().Aliases[&Parameter] = Arg;
    Inlined.back().Aliases[&Parameter].Resets = false;
    return;
  }
  if ((Type->isReferenceType() || Type->isRecordType()) && Arg.Cell != NoId &&
      !Arg.View)
    return Where.bind(Parameter, Arg.Cell);
  pushLocal(Context.IntTy);
  const CellId Id = Where.declare(Parameter, depthOf(Scope));
  const Site S{nullptr, nullptr, Parameter.getLocation()};
  if (Cells[Id].diesWithScope())
    Build.emit({Op::Declare, Id}, S, GraphBuilder::Parts);
  if (isSmart(Id))
    change(Id, nullptr);
  else
    store(Id, Arg, S);
}

Operand Lowering::inlineBody(const FunctionDecl &Callee, CellId This,
                             ArrayRef<Operand> Args, SourceLocation Call) {
  const QualType Returns = Callee.getReturnType();
  const CellId Result = Returns->isVoidType() || Returns->isReferenceType()
                            ? NoId
                            : temporary(Returns, nameOf(&Callee));
  const uint32_t Number = Out.Frames.size(), Outer = Scope;
  Out.Frames.push_back(
      {&Callee, Call,
       Inlined.empty() ? Number : Out.Frames[Build.Frame].Outermost, Stage});
  // Keeps the temporaries of the caller's expression alive.
  pushLocal(Context.IntTy);
  const Target Return{Build.newBlock(), Scope};
  const llvm::SaveAndRestore OuterFrame(Build.Frame, Number);
  const llvm::SaveAndRestore OuterThis(Where.This,
                                       This == NoId ? Where.This : This),
      OuterResult(Where.Result, Result);
  const llvm::SaveAndRestore OuterTemporaries(HasTemporaries, false);
  const llvm::SaveAndRestore OuterLabels(Labels, decltype(Labels)());
  const llvm::SaveAndRestore OuterGotos(Gotos, {});
  const llvm::SaveAndRestore OuterCounters(Counters);
  Inlined.push_back({&Callee, Return, decltype(Activation::Aliases)()});
  Where.enter(Callee, [&] {
    for (const auto &[Parameter, Arg] : llvm::zip(Callee.parameters(), Args))
      bindParameter(*Parameter, Arg);
    if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Callee))
      initializers(*Constructor);
    statement(Callee.getBody());
    const Site End{nullptr, nullptr, Callee.getBody()->getEndLoc()};
    unwindTo(Return.Scope, End, Implicit);
    Build.edge(Return.Block);
    Build.deadEnd();
    resolveGotos();
  });
  Inlined.pop_back();
  Build.start(Return.Block);
  Scope = Outer;
  return {Result};
}

/// Summaries do not say where the address of an object goes.
void Lowering::loseSightOfArguments(const CallInfo &C) {
  auto Lose = [&](CellId Id) {
    if (Id == NoId || holdsObjects(Id))
      return;
    const QualType Type = Where[Id].Type;
    if (Where[Id].Tracked && !C.IsApi && holdsInterfaces(Type) && Id != C.This)
      expose(Id, C.Call);
    else if (!Type.isNull() && isHolderClass(Type->getPointeeType()))
      emit(Op::Escape, Id, {C.Call});
  };
  for (const Operand &Arg : C.Args)
    Lose(Arg.Address != NoId ? Arg.Address : Arg.Cell);
  Lose(C.Object.Cell);
  // Even a getter may hand a reference over.
  if (C.This != NoId && Where[C.This].Tracked && !C.IsApi &&
      (!C.Callee || !C.Callee->hasBody() || isOverridable(*C.Callee)))
    reach(C.This, C.Call);
}

} // namespace clang::tidy::d3d12
