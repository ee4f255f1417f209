#include "checks/rewrite/Occasions.h"
#include "checks/model/Types.h"
#include "checks/rewrite/Syntax.h"
#include "checks/source/Constants.h"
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

/// Whether \p Test asks only how calls have fared, or with \p Partly, that too.
static bool asksStatus(const Expr &Test, bool Partly) {
  const auto *Logic = dyn_cast<BinaryOperator>(Test.IgnoreParenImpCasts());
  if (Logic && Logic->isLogicalOp()) {
    const bool Left = asksStatus(*Logic->getLHS(), Partly),
               Right = asksStatus(*Logic->getRHS(), Partly);
    return Partly && Logic->getOpcode() == BO_LAnd ? Left || Right
                                                   : Left && Right;
  }
  return anyWithin(&Test, [](const Stmt &S) {
    return isa<Expr>(S) && !cast<Expr>(S).getType().isNull() &&
           isHResult(cast<Expr>(S).getType());
  });
}

/// Whether \p Jump may leave out what follows it, and not say that the call has
/// failed.
static bool mayLeaveWell(const Stmt &Jump, const FunctionDecl &Function) {
  const auto *Return = dyn_cast<ReturnStmt>(&Jump);
  const Expr *Value = Return ? Return->getRetValue() : nullptr;
  if (!Value)
    return Return || isa<GotoStmt>(Jump);
  ASTContext &Context = Function.getASTContext();
  const std::optional<int64_t> Own = constantOf(Value, Context);
  if (!Own)
    return !isNull(Value, Context) &&
           !calleeName(Value->IgnoreParenCasts()).contains_insensitive("error");
  if (*Own < 0 || (!*Own && Function.getReturnType()->isBooleanType()))
    return false;
  const std::optional<int64_t> Last = lastResultOf(Function);
  return !Last || Own == Last || isHResult(Function.getReturnType());
}

/// Whether \p S is an `if` that leaves the function though nothing has failed.
/// A pointer that is null says that something has, unless it is an argument.
static bool isEarlyExit(const Stmt &S, const FunctionDecl &Function) {
  const auto *If = dyn_cast<IfStmt>(&S);
  if (!If || !If->getCond() || asksStatus(*If->getCond(), /*Partly=*/true))
    return false;
  const Expr *Test = If->getCond()->IgnoreParenImpCasts();
  const auto *Not = dyn_cast<UnaryOperator>(Test);
  const auto *Equal = dyn_cast<BinaryOperator>(Test);
  const Expr *Missing =
      Not && Not->getOpcode() == UO_LNot ? Not->getSubExpr()
      : Equal && Equal->getOpcode() == BO_EQ &&
              isNull(Equal->getRHS(), Function.getASTContext())
          ? Equal->getLHS()
          : nullptr;
  return !(Missing &&
           !isa_and_nonnull<ParmVarDecl>(
               Missing->getReferencedDeclOfCallee()) &&
           Missing->IgnoreParenImpCasts()->getType()->isPointerType()) &&
         anyWithin(If, [&](const Stmt &Each) {
           return mayLeaveWell(Each, Function);
         });
}

const Stmt *Occasions::exitBefore(const Stmt &S, const CompoundStmt &Block,
                                  const FunctionDecl &Function) {
  std::vector<const Stmt *> &Last = Exits[&Block];
  if (Last.empty()) {
    Last.push_back(nullptr);
    for (const Stmt *Each : Block.body())
      Last.push_back(isEarlyExit(*Each, Function) ? Each : Last.back());
  }
  return Last[Index.positionOf(&S)];
}

const Stmt *Occasions::guardOf(const Stmt *S, const FunctionDecl &Function) {
  for (; const Stmt *Parent = Index.parentOf(S); S = Parent) {
    if (const auto *Block = dyn_cast<CompoundStmt>(Parent)) {
      if (isa_and_nonnull<SwitchStmt>(Index.parentOf(Block)))
        return S;
      if (const Stmt *Exit = exitBefore(*S, *Block, Function))
        return Exit;
    }
    const auto *If = dyn_cast<IfStmt>(Parent);
    const auto *Choice = dyn_cast<ConditionalOperator>(Parent);
    const auto *Logic = dyn_cast<BinaryOperator>(Parent);
    const Expr *Test = If                              ? If->getCond()
                       : Choice                        ? Choice->getCond()
                       : Logic && Logic->isLogicalOp() ? Logic->getLHS()
                                                       : nullptr;
    // The two sides of a branch are two occasions.
    const bool IsHead =
        Test == S || (If && S != If->getThen() && S != If->getElse());
    if (Test && !IsHead && !asksStatus(*Test, /*Partly=*/false))
      return S;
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

std::string Occasions::of(const Event &Fill, const FunctionAnalysis &In) {
  if (isLazy(In, Fill))
    return "lazily";
  const FunctionDecl &Function = In.Code->Function;
  if (const Stmt *Guard = guardOf(In.siteOf(Fill.At).At, Function))
    return keyOf(Guard->getBeginLoc(), Source);
  return isOverloaded(Function) ? keyOf(Function.getLocation(), Source) : "";
}

} // namespace clang::tidy::d3d12
