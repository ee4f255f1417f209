// MSVC's binding of a temporary to a reference that is not const.

#include "tools/audit/parse/Temporaries.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Sema/Scope.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaConsumer.h"

namespace clang::tidy::d3d12::audit {

static MaterializeTemporaryExpr *asLValue(Sema &Parser, Expr *Value) {
  return Parser.CreateMaterializeTemporaryExpr(Value->getType(), Value,
                                               /*BoundToLvalueReference=*/true);
}

static void bindVariable(Sema &Parser, VarDecl &Var) {
  auto *Rejected = dyn_cast_or_null<RecoveryExpr>(
      Var.getInit() ? Var.getInit()->IgnoreImplicit() : nullptr);
  if (!Rejected || Rejected->subExpressions().size() != 1 ||
      !Var.getType()->isLValueReferenceType())
    return;
  Expr *Value = Rejected->subExpressions().front();
  if (Value->containsErrors() || !Value->isPRValue() ||
      !Parser.Context.hasSameUnqualifiedType(
          Value->getType(), Var.getType().getNonReferenceType()))
    return;
  MaterializeTemporaryExpr *Bound = asLValue(Parser, Value);
  if (!isa<ParmVarDecl>(Var))
    Bound->setExtendingDecl(&Var, /*ManglingNumber=*/0);
  Var.setInvalidDecl(false);
  Var.setInit(Bound);
}

void bindTemporaries(Sema &Parser) {
  const Scope *Current = Parser.getCurScope();
  if (!Current || (!Parser.CurContext->isFunctionOrMethod() &&
                   !Current->isFunctionPrototypeScope()))
    return;
  for (Decl *D : Current->decls())
    if (auto *Var = dyn_cast<VarDecl>(D))
      bindVariable(Parser, *Var);
}

/// Whether a function that \p Callee may name has such a reference there.
static bool takesReference(const Expr &Callee, size_t Position) {
  auto Takes = [&](const Decl *D) {
    const FunctionDecl *Function = D ? D->getAsFunction() : nullptr;
    if (!Function || Position >= Function->getNumParams())
      return false;
    const QualType Type = Function->getParamDecl(Position)->getType();
    return Type->isLValueReferenceType() &&
           !Type.getNonReferenceType().isConstQualified();
  };
  if (const auto *Overloads = dyn_cast<OverloadExpr>(&Callee))
    return llvm::any_of(Overloads->decls(), [&](const NamedDecl *D) {
      return Takes(D->getUnderlyingDecl());
    });
  return Takes(Callee.getReferencedDeclOfCallee());
}

/// Null unless \p Rejected is a call that has no other fault.
static Expr *callAgain(Sema &Parser, FunctionDecl &Caller,
                       RecoveryExpr &Rejected) {
  const ArrayRef<Expr *> Parts = Rejected.subExpressions();
  if (Parts.empty() || Parts.front()->getBeginLoc() != Rejected.getBeginLoc() ||
      llvm::any_of(Parts, std::mem_fn(&Expr::containsErrors)))
    return nullptr;
  Expr *Callee = Parts.front();
  SmallVector<Expr *> Arguments(Parts.drop_front());
  for (auto [Position, Argument] : llvm::enumerate(Arguments))
    if (Argument->isPRValue() && Argument->getType()->isRecordType() &&
        takesReference(*Callee, Position))
      Argument = asLValue(Parser, Argument);
  if (llvm::equal(Arguments, Parts.drop_front()))
    return nullptr;

  DiagnosticsEngine &Diagnostics = Parser.getDiagnostics();
  const bool WasSilent = Diagnostics.getSuppressAllDiagnostics();
  Diagnostics.setSuppressAllDiagnostics(true);
  const Sema::SynthesizedFunctionScope Within(Parser, &Caller);
  Expr *Call = Parser
                   .BuildCallExpr(nullptr, Callee, Callee->getEndLoc(),
                                  Arguments, Rejected.getEndLoc())
                   .get();
  Diagnostics.setSuppressAllDiagnostics(WasSilent);
  return Call && !Call->containsErrors() ? Call : nullptr;
}

namespace {
struct Dependence : Expr {
  static void clear(Expr &E) {
    (E.*&Dependence::setDependence)(ExprDependence::None);
  }
};
} // namespace

/// Each use of a variable is marked with the errors of its initializer.
static bool usesMendedVariable(const Stmt &S) {
  const auto *Use = dyn_cast<DeclRefExpr>(&S);
  const auto *Var = Use ? dyn_cast<VarDecl>(Use->getDecl()) : nullptr;
  return Var && Use->containsErrors() && !Var->isInvalidDecl() &&
         Var->getInit() && !Var->getInit()->containsErrors();
}

/// Returns whether it has changed anything in \p S.
static bool bindInCalls(Sema &Parser, FunctionDecl &Caller, Stmt *&S) {
  if (!S)
    return false;
  bool Changed = usesMendedVariable(*S);
  for (Stmt *&Child : S->children())
    Changed |= bindInCalls(Parser, Caller, Child);
  if (auto *Rejected = dyn_cast<RecoveryExpr>(S)) {
    Expr *Call = callAgain(Parser, Caller, *Rejected);
    S = Call ? Call : S;
    return Call != nullptr;
  }
  // Around an error of known type, Clang builds all as usual, but marks it.
  if (auto *E = dyn_cast<Expr>(S);
      E && Changed && !E->isTypeDependent() &&
      llvm::none_of(E->children(), [](const Stmt *Child) {
        return isa_and_nonnull<Expr>(Child) &&
               cast<Expr>(Child)->containsErrors();
      }))
    Dependence::clear(*E);
  return Changed;
}

static void bindArguments(Sema &Parser, Decl &D) {
  if (D.isTemplated() ||
      Parser.getSourceManager().isInSystemHeader(D.getLocation()))
    return;
  if (auto *Function = dyn_cast<FunctionDecl>(&D)) {
    for (ParmVarDecl *Parameter : Function->parameters())
      bindVariable(Parser, *Parameter);
    if (Stmt *Body = Function->doesThisDeclarationHaveABody()
                         ? Function->getBody()
                         : nullptr)
      bindInCalls(Parser, *Function, Body);
  } else if (const auto *Context = dyn_cast<DeclContext>(&D)) {
    for (Decl *Member : Context->noload_decls())
      bindArguments(Parser, *Member);
  }
}

namespace {

class ArgumentBinder : public SemaConsumer {
  void InitializeSema(Sema &S) override { Parser = &S; }

  void HandleInterestingDecl(DeclGroupRef) override {}

  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    // A template that is instantiated on the way comes here too.
    if (!Parser->getLangOpts().MSVCCompat || Parser->inTemplateInstantiation())
      return true;
    if (const unsigned Now = Parser->getDiagnostics().getNumErrors();
        std::exchange(Errors, Now) != Now)
      for (Decl *D : Group)
        bindArguments(*Parser, *D);
    return true;
  }

  Sema *Parser = nullptr;
  unsigned Errors = 0;
};

} // namespace

std::unique_ptr<ASTConsumer> bindTemporaryArguments() {
  return std::make_unique<ArgumentBinder>();
}

} // namespace clang::tidy::d3d12::audit
