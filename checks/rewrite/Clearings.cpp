#include "checks/rewrite/Clearings.h"
#include "checks/lowering/Lowered.h"
#include "checks/model/Names.h"
#include "checks/source/Search.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"

namespace clang::tidy::d3d12 {

const Expr *clearedBy(const Stmt &S, const ASTContext &Context) {
  const auto *E = dyn_cast<Expr>(&S);
  const auto *Call = E ? dyn_cast<CallExpr>(E->IgnoreParenCasts()) : nullptr;
  const StringRef Name = calleeName(Call);
  const bool TakesValue = Name.ends_with("memset");
  if ((!TakesValue && !Name.ends_with("ZeroMemory")) ||
      Call->getNumArgs() != 2U + TakesValue || Call->isInstantiationDependent())
    return nullptr;
  const Expr *Memory = Call->getArg(0)->IgnoreParenCasts();
  const QualType Type = Memory->getType()->isPointerType()
                            ? Memory->getType()->getPointeeType()
                            : Memory->getType();
  auto Is = [&](unsigned Argument, int64_t Wanted) {
    const auto Value = Call->getArg(Argument)->getIntegerConstantExpr(Context);
    return Value && *Value == Wanted;
  };
  return !Type->isIncompleteType() && Type->isConstantSizeType() &&
                 (!TakesValue || Is(1, 0)) &&
                 Is(1 + TakesValue,
                    Context.getTypeSizeInChars(Type).getQuantity())
             ? Memory
             : nullptr;
}

/// Whether \p E points to the struct that \p Var is, or points to.
static bool leadsTo(const Expr &E, const VarDecl &Var) {
  const Expr *Inner = E.IgnoreParenCasts();
  if (const auto *Address = dyn_cast<UnaryOperator>(Inner);
      Address && Address->getOpcode() == UO_AddrOf &&
      !Var.getType()->isPointerType())
    Inner = Address->getSubExpr()->IgnoreParens();
  return isa<DeclRefExpr>(Inner) && cast<DeclRefExpr>(Inner)->getDecl() == &Var;
}

static bool names(const Stmt *Root, const VarDecl &Var) {
  return anyWithin(Root, [&](const Stmt &S) {
    return isa<DeclRefExpr>(S) && cast<DeclRefExpr>(S).getDecl() == &Var;
  });
}

/// Whether \p S is `if (!Var) ...`, whose branch has no struct to work on.
static bool isForNull(const Stmt &S, const VarDecl &Var) {
  const auto *If = dyn_cast<IfStmt>(&S);
  if (!If || !If->getCond() || If->getElse() || !Var.getType()->isPointerType())
    return false;
  const Expr *Test = If->getCond()->IgnoreParenImpCasts();
  if (const auto *Not = dyn_cast<UnaryOperator>(Test))
    return Not->getOpcode() == UO_LNot && leadsTo(*Not->getSubExpr(), Var);
  const auto *Equal = dyn_cast<BinaryOperator>(Test);
  return Equal && Equal->getOpcode() == BO_EQ &&
         leadsTo(*Equal->getLHS(), Var) &&
         Equal->getRHS()->isNullPointerConstant(
             Var.getASTContext(), Expr::NPC_ValueDependentIsNotNull);
}

/// The call that \p S always starts with, if it does no more than test or keep
/// the result.
static const CallExpr *firstCall(const Stmt *S) {
  while (S && !isa<CallExpr>(S)) {
    if (const auto *If = dyn_cast<IfStmt>(S))
      S = If->getInit() ? nullptr : If->getCond();
    else if (const auto *Binary = dyn_cast<BinaryOperator>(S))
      S = Binary->getOpcode() == BO_Assign ? Binary->getRHS()
                                           : Binary->getLHS();
    else if (isa<CastExpr, ParenExpr, UnaryOperator, DeclStmt, FullExpr>(S) &&
             llvm::hasSingleElement(S->children()))
      S = *S->child_begin();
    else
      return nullptr;
  }
  return cast_or_null<CallExpr>(S);
}

/// Whether the first of \p Statements that names \p Var clears its struct, by
/// itself or through at most \p Depth callees.
static bool startsByClearing(ArrayRef<Stmt *> Statements, const VarDecl &Var,
                             unsigned Depth = 2) {
  const auto *const First = llvm::find_if(Statements, [&](const Stmt *Each) {
    return !isForNull(*Each, Var) &&
           (names(Each, Var) || anyWithin(Each, [&](const Stmt &S) {
              return isa<GotoStmt, BreakStmt, ContinueStmt>(S) ||
                     (isa<ReturnStmt>(S) && isa<ParmVarDecl>(Var));
            }));
  });
  if (First == Statements.end())
    return false;
  if (const Expr *Memory = clearedBy(**First, Var.getASTContext()))
    return leadsTo(*Memory, Var);
  const CallExpr *Call = firstCall(*First);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  if (!Depth || !Callee || isa<CXXMethodDecl>(Callee) ||
      !Callee->isDefined(Callee) ||
      !isa_and_nonnull<CompoundStmt>(Callee->getBody()))
    return false;
  auto *Body = cast<CompoundStmt>(Callee->getBody());
  for (const auto &[Argument, Parameter] :
       llvm::zip(Call->arguments(), Callee->parameters()))
    if (leadsTo(*Argument, Var) && !Parameter->getType()->isRecordType() &&
        !isa<ExplicitCastExpr>(Argument->IgnoreParenImpCasts()))
      return startsByClearing({Body->body_begin(), Body->size()}, *Parameter,
                              Depth - 1);
  return false;
}

static bool isClearedAfter(const Stmt *Statement, const VarDecl *Var,
                           const UnitIndex &Index) {
  const auto *Block = dyn_cast_or_null<CompoundStmt>(Index.parentOf(Statement));
  return Block && Var && Var->hasLocalStorage() &&
         startsByClearing(ArrayRef(Block->body_begin(), Block->size())
                              .drop_front(Index.positionOf(Statement) + 1),
                          *Var);
}

bool isClearedAfterDeclaration(const VarDecl &Local, const UnitIndex &Index) {
  const auto *Construct = dyn_cast_or_null<CXXConstructExpr>(Local.getInit());
  return (!Local.hasInit() ||
          (Construct && Construct->getConstructor()->isTrivial() &&
           !Construct->getNumArgs())) &&
         isClearedAfter(Index.Statements.lookup(&Local), &Local, Index);
}

bool isClearedAtOnce(const Expr &Memory, const UnitIndex &Index) {
  // A product is the size of an array, of which only one element may be
  // cleared.
  const auto *Call = dyn_cast<CallExpr>(Memory.IgnoreParenCasts());
  if (!Call || anyWithin(Call, llvm::IsaPred<BinaryOperator>) ||
      !anyWithin(Call, llvm::IsaPred<UnaryExprOrTypeTraitExpr>))
    return false;
  const Stmt *User = Index.parentOf(&Memory);
  while (isa_and_nonnull<CastExpr, ParenExpr>(User))
    User = Index.parentOf(User);
  const Decl *Holder = nullptr;
  if (const auto *Declared = dyn_cast_or_null<DeclStmt>(User);
      Declared && Declared->isSingleDecl())
    Holder = Declared->getSingleDecl();
  else if (const auto *Assign = dyn_cast_or_null<BinaryOperator>(User);
           Assign && isa<DeclRefExpr>(Assign->getLHS()))
    Holder = cast<DeclRefExpr>(Assign->getLHS())->getDecl();
  return isClearedAfter(User, dyn_cast_or_null<VarDecl>(Holder), Index);
}

} // namespace clang::tidy::d3d12
