#include "checks/rewrite/Occasions.h"
#include "checks/model/SmartPointers.h"
#include "checks/model/Types.h"
#include "checks/source/Keys.h"
#include "checks/source/Search.h"

namespace clang::tidy::d3d12 {

/// Whether the function asks if the member is there before it fills it.
static bool isLazy(const FunctionAnalysis &In, const Event &Fill) {
  bool IsTested = false;
  for (const Fact &F : ArrayRef(In.Code->Graph.Facts).take_front(Fill.At))
    if (F.Cell == Fill.Cell && (F.Kind == Op::Assume || F.Kind == Op::Release ||
                                F.Kind == Op::Acquire))
      IsTested = F.Kind == Op::Assume;
  return IsTested;
}

/// Whether \p Test may come out otherwise in the next call, with nothing having
/// failed. If it
/// \p Exits when it holds, a pointer that is null says that something has.
static bool asksState(const Expr *Test, bool Exits) {
  if (!Test)
    return false;
  Test = Test->IgnoreParenCasts();
  const bool IsPointer =
      Test->getType()->isPointerType() || isSmartPointer(Test->getType());
  if (const auto *Call = dyn_cast<CallExpr>(Test))
    return !Exits && !Call->getNumArgs() && !isHResult(Call->getType());
  if (!isa<MemberExpr, DeclRefExpr>(Test)) {
    const auto *Unary = dyn_cast<UnaryOperator>(Test);
    const auto *Binary = dyn_cast<BinaryOperator>(Test);
    const Expr *Denied =
        Unary && Unary->getOpcode() == UO_LNot   ? Unary->getSubExpr()
        : Binary && Binary->getOpcode() == BO_EQ ? Binary->getLHS()
                                                 : nullptr;
    if (Exits && Denied &&
        Denied->IgnoreParenImpCasts()->getType()->isPointerType())
      return false;
    return llvm::any_of(Test->children(), [&](const Stmt *Part) {
      return asksState(dyn_cast_or_null<Expr>(Part), Exits);
    });
  }
  const Decl *D = Test->getReferencedDeclOfCallee();
  const auto *Var = dyn_cast_or_null<VarDecl>(D);
  if (Var && Var->isLocalVarDecl() && Var->hasLocalStorage())
    return !IsPointer && !isHResult(Var->getType()) &&
           !anyWithin(Var->getInit(),
                      [&](const Stmt &S) {
                        return isa<DeclRefExpr>(S) &&
                               cast<DeclRefExpr>(S).getDecl() == Var;
                      }) &&
           asksState(Var->getInit(), Exits);
  if (isa_and_nonnull<ParmVarDecl>(D))
    return !IsPointer || !Exits;
  return (Var || isa_and_nonnull<FieldDecl>(D)) &&
         !Test->getType().isConstQualified();
}

/// The test of an `if (test) return;` earlier in the block of \p S, if it
/// asksState().
static const Expr *earlyExitBefore(const Stmt &S, const UnitIndex &Index) {
  const auto *Block = dyn_cast<CompoundStmt>(Index.parentOf(&S));
  for (unsigned Earlier = Block ? Index.positionOf(&S) : 0; Earlier--;)
    if (const auto *If = dyn_cast<IfStmt>(Block->body_begin()[Earlier]);
        If && anyWithin(If->getThen(), llvm::IsaPred<ReturnStmt>) &&
        asksState(If->getCond(), /*Exits=*/true))
      return If->getCond();
  return nullptr;
}

/// The innermost condition for \p S that asksState(), or the statement of a
/// switch that it is in.
static const Stmt *guardOf(const Stmt *S, const UnitIndex &Index) {
  for (; const Stmt *Parent = Index.parentOf(S); S = Parent) {
    if (isa_and_nonnull<SwitchStmt>(Index.parentOf(Parent)) &&
        isa<CompoundStmt>(Parent))
      return S;
    if (const Expr *Exit = earlyExitBefore(*S, Index))
      return Exit;
    const auto *If = dyn_cast<IfStmt>(Parent);
    const auto *Choice = dyn_cast<ConditionalOperator>(Parent);
    const auto *Logic = dyn_cast<BinaryOperator>(Parent);
    const Expr *Test = If                              ? If->getCond()
                       : Choice                        ? Choice->getCond()
                       : Logic && Logic->isLogicalOp() ? Logic->getLHS()
                                                       : nullptr;
    if (Test != S && asksState(Test, /*Exits=*/false))
      // The two sides of a branch are two occasions.
      return If && If->getElse() == S ? S : Test;
  }
  return nullptr;
}

static bool isOverloaded(const FunctionDecl &Function) {
  return !isa<CXXConstructorDecl>(Function) &&
         !Function.getDeclContext()
              ->getRedeclContext()
              ->lookup(Function.getDeclName())
              .isSingleResult();
}

std::string occasionOf(const Event &Fill, const FunctionAnalysis &In,
                       const UnitIndex &Index, SourceText &Source) {
  if (isLazy(In, Fill))
    return "lazily";
  if (const Stmt *Guard = guardOf(In.siteOf(Fill.At).At, Index))
    return keyOf(Guard->getBeginLoc(), Source);
  const FunctionDecl &Function = In.Code->Function;
  return isOverloaded(Function) ? keyOf(Function.getLocation(), Source) : "";
}

} // namespace clang::tidy::d3d12
