#include "checks/rewrite/Outputs.h"
#include "checks/lowering/Lowered.h"
#include "checks/model/SmartPointers.h"
#include "checks/model/Types.h"
#include "checks/rewrite/Syntax.h"
#include "checks/source/Search.h"
#include "clang/AST/ExprCXX.h"

namespace clang::tidy::d3d12 {

/// The argument of \p Call that is \p Parameter, cast or in IID_PPV_ARGS.
static const Expr *argumentFor(const CallExpr &Call,
                               const ParmVarDecl &Parameter) {
  for (const Expr *Argument : Call.arguments()) {
    const Expr *Value = Argument->IgnoreParenCasts();
    if (calleeName(Value) == "IID_PPV_ARGS_Helper")
      Value = cast<CallExpr>(Value)->getArg(0)->IgnoreParenCasts();
    if (const auto *Ref = dyn_cast<DeclRefExpr>(Value);
        Ref && Ref->getDecl() == &Parameter)
      return Argument;
  }
  return nullptr;
}

/// Whether \p S reads through a pointer that may point into an object's memory.
static bool mayReadMemory(const Stmt &S) {
  if (const auto *Unary = dyn_cast<UnaryOperator>(&S))
    return Unary->getOpcode() == UO_Deref;
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(&S))
    return !Element->getBase()->IgnoreParenImpCasts()->getType()->isArrayType();
  const auto *Member = dyn_cast<MemberExpr>(&S);
  return Member && Member->isArrow() &&
         isa<FieldDecl>(Member->getMemberDecl()) &&
         !isa<CXXThisExpr>(Member->getBase()->IgnoreParenImpCasts()) &&
         !isHolderClass(Member->getBase()->getType()->getPointeeType());
}

namespace {

class Forwarding {
public:
  Forwarding(const ValueDecl &Subject, const UnitIndex &Index,
             SourceText &Source)
      : Subject(Subject), Index(Index), Source(Source) {}

  bool reachesApi(const CallExpr &Call, const Expr &Argument) {
    if (!restIsInert(Call, Argument))
      return false;
    if (alwaysWritesOutput(&Call))
      return true;
    const FunctionDecl *Callee = definitionOf(Call.getDirectCallee());
    const size_t Position = std::distance(
        Call.arg_begin(), llvm::find(Call.arguments(), &Argument));
    return Callee && !isa<CXXOperatorCallExpr>(Call) &&
           Position < Callee->getNumParams() &&
           forwards(*Callee, *Callee->getParamDecl(Position));
  }

private:
  /// The body that \p Callee has for every object and configuration.
  const FunctionDecl *definitionOf(const FunctionDecl *Callee) {
    const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Callee);
    const FunctionDecl *Defined = Callee ? Callee->getDefinition() : nullptr;
    return Defined && isa_and_nonnull<CompoundStmt>(Defined->getBody()) &&
                   !(Method && Method->isVirtual()) &&
                   !Source.mayDiffer(*Defined) && Budget-- > 0
               ? Defined
               : nullptr;
  }

  bool forwards(const FunctionDecl &Function, const ParmVarDecl &Output) {
    auto NamesOutput = [&](const Stmt &S) {
      return isa<DeclRefExpr>(S) && cast<DeclRefExpr>(S).getDecl() == &Output;
    };
    for (const Stmt *Each : Function.getBody()->children()) {
      if (anyWithin(Each, NamesOutput))
        return anyWithin(Each, [&](const Stmt &S) {
          const auto *Call = dyn_cast<CallExpr>(&S);
          const Expr *Argument = Call ? argumentFor(*Call, Output) : nullptr;
          return Argument && calleeName(Call) != "IID_PPV_ARGS_Helper" &&
                 comesFirst(*Call, *Each) && reachesApi(*Call, *Argument);
        });
      // A macro may do more in another configuration.
      if (Each->getBeginLoc().isMacroID() || !isInert(Each) ||
          anyWithin(Each, llvm::IsaPred<ReturnStmt>))
        return false;
    }
    return false;
  }

  /// Whether \p Statement always runs \p Call, and nothing of note before it.
  bool comesFirst(const CallExpr &Call, const Stmt &Statement) {
    for (const Stmt *S = &Call; S != &Statement; S = Index.parentOf(S)) {
      const Stmt *Above = Index.parentOf(S);
      if (const auto *If = dyn_cast_or_null<IfStmt>(Above)) {
        if (If->getCond() != S || If->getInit())
          return false;
        continue;
      }
      const auto *Binary = dyn_cast_or_null<BinaryOperator>(Above);
      if ((Binary && Binary->isLogicalOp()) ||
          !isa_and_nonnull<CastExpr, ParenExpr, FullExpr, UnaryOperator,
                           BinaryOperator, CallExpr, DeclStmt, ReturnStmt>(
              Above) ||
          !restIsInert(*Above, *S))
        return false;
    }
    return true;
  }

  bool restIsInert(const Stmt &Whole, const Stmt &Part) {
    return llvm::all_of(Whole.children(), [&](const Stmt *Each) {
      return Each == &Part || isInert(Each);
    });
  }

  /// Whether \p S only works on values, and so cannot need the old object.
  bool isInert(const Stmt *S) {
    if (!S || isa<CXXUuidofExpr, UnaryExprOrTypeTraitExpr>(S) ||
        calleeName(S).contains("uuidof"))
      return true;
    if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(S))
      return isInert(Default->getExpr());
    if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(S))
      return isInert(Default->getExpr());
    return isInertItself(*S) &&
           llvm::all_of(S->children(),
                        [&](const Stmt *Each) { return isInert(Each); });
  }

  bool isInertItself(const Stmt &S) {
    if (const auto *Call = dyn_cast<CallExpr>(&S))
      return isInert(Call->getDirectCallee());
    if (const auto *Construct = dyn_cast<CXXConstructExpr>(&S))
      return !Construct->getType().isDestructedType() &&
             isInert(Construct->getConstructor());
    if (isa<DeclRefExpr, MemberExpr>(S) &&
        declaresSameEntity(cast<Expr>(S).getReferencedDeclOfCallee(), &Subject))
      return false;
    return isa<Expr, CompoundStmt, DeclStmt, IfStmt, ReturnStmt>(S) &&
           !isa<CXXThrowExpr, CXXNewExpr, CXXDeleteExpr, CXXBindTemporaryExpr,
                CXXInheritedCtorInitExpr, LambdaExpr, RecoveryExpr>(S) &&
           !mayReadMemory(S);
  }

  bool isInert(const FunctionDecl *Callee) {
    if (Callee && Callee->isTrivial())
      return true;
    if (const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Callee);
        Method && isSmartPointer(typeOf(*Method->getParent())))
      return smartOp(typeOf(*Method->getParent()), *Method) == SmartOp::Get;
    const FunctionDecl *Defined = definitionOf(Callee);
    const auto *Constructor = dyn_cast_or_null<CXXConstructorDecl>(Defined);
    return Defined && isInert(Defined->getBody()) &&
           (!Constructor || llvm::all_of(Constructor->inits(),
                                         [&](const CXXCtorInitializer *Init) {
                                           return isInert(Init->getInit());
                                         }));
  }

  const ValueDecl &Subject;
  const UnitIndex &Index;
  SourceText &Source;
  /// How many more bodies are read, which also ends a recursion.
  int Budget = 32;
};

} // namespace

bool forwardsOutput(const Stmt *Call, const Expr &Argument,
                    const ValueDecl &Subject, const UnitIndex &Index,
                    SourceText &Source) {
  const auto *Plain = dyn_cast_or_null<CallExpr>(Call);
  return Plain &&
         Forwarding(Subject, Index, Source).reachesApi(*Plain, Argument);
}

} // namespace clang::tidy::d3d12
