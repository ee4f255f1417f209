#include "checks/gaps/Statements.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/SourceManager.h"

namespace clang::tidy::d3d12 {

bool isBroken(const Decl &D) {
  const auto *Value = dyn_cast<ValueDecl>(&D);
  return D.isInvalidDecl() || (Value && !Value->getType().isNull() &&
                               Value->getType()->containsErrors());
}

/// Whether Clang took the word at \p Loc for a misspelling of \p D, or, in C,
/// declared a function for it.
static bool isGuess(const ValueDecl &D, SourceLocation Loc) {
  if (const auto *Function = dyn_cast<FunctionDecl>(&D);
      Function && Function->getIdentifier() && Function->isImplicit() &&
      !Function->getBuiltinID() && !Function->hasPrototype())
    return true;
  if (!D.getIdentifier() || D.isImplicit() || Loc.isInvalid())
    return false;
  const SourceManager &SM = D.getASTContext().getSourceManager();
  const auto [File, Offset] = SM.getDecomposedSpellingLoc(Loc);
  const StringRef Spelled = SM.getBufferData(File).substr(Offset).take_while(
      [](char C) { return isAsciiIdentifierContinue(C) || !isASCII(C); });
  // The calls that the compiler adds, as to a conversion, have no name here.
  return !Spelled.empty() && Spelled != D.getName() &&
         D.getName().edit_distance(Spelled) <= Spelled.size() / 3 + 1;
}

/// Whether \p E itself has an error, and not only a part of it. Clang also
/// marks each use of a variable whose initializer has one. As an argument, that
/// is a value like any other; elsewhere it may be a constant that decides.
static bool isAtFault(const Expr &E, bool InArgument) {
  if (!E.containsErrors())
    return false;
  if (isa<RecoveryExpr>(E) || E.getType().isNull() || E.isTypeDependent())
    return true;
  return E.children().empty() && !(InArgument && isa<DeclRefExpr>(E));
}

bool BodyParts::isSound(const Expr *Root) {
  bool Sound = true;
  // Not recursive: an expression can nest as deep as it is long.
  SmallVector<std::pair<const Stmt *, bool>> Pending{{Root, false}};
  while (!Pending.empty()) {
    const auto [S, InArgument] = Pending.pop_back_val();
    if (!S)
      continue;
    if (const auto *E = dyn_cast<Expr>(S))
      Sound &= !isAtFault(*E, InArgument);
    if (const auto *Ref = dyn_cast<DeclRefExpr>(S))
      Sound &= !isGuess(*Ref->getDecl(), Ref->getLocation());
    else if (const auto *Member = dyn_cast<MemberExpr>(S))
      Sound &= !isGuess(*Member->getMemberDecl(), Member->getMemberLoc());
    if (const auto *Lambda = dyn_cast<LambdaExpr>(S)) {
      Nested.push_back(Lambda->getCallOperator());
      for (const Stmt *Capture : Lambda->capture_inits())
        Pending.emplace_back(Capture, InArgument);
    } else {
      for (const Stmt *Child : S->children())
        Pending.emplace_back(Child, InArgument || isa<CallExpr>(S));
    }
  }
  return Sound;
}

BodyParts::BodyParts(const FunctionDecl &Function) { function(Function); }

void BodyParts::function(const FunctionDecl &Function) {
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function))
    for (const CXXCtorInitializer *Init : Constructor->inits())
      if (Init->isWritten()) {
        Parsed.push_back(Init->getSourceRange());
        statement(Init->getInit());
      }
  statement(Function.getBody());
}

/// All of \p Text has a node, but for the bodies that were just found in it.
void BodyParts::leaf(SourceRange Text) {
  SmallVector<const FunctionDecl *> Within(llvm::drop_begin(Nested, Entered));
  Entered = Nested.size();
  llvm::erase_if(Within, [](auto *Each) { return !Each->getBody(); });
  llvm::sort(Within, [](const FunctionDecl *A, const FunctionDecl *B) {
    return A->getASTContext().getSourceManager().isBeforeInTranslationUnit(
        A->getBody()->getBeginLoc(), B->getBody()->getBeginLoc());
  });
  for (const FunctionDecl *Each : Within) {
    Parsed.emplace_back(Text.getBegin(), Each->getBody()->getBeginLoc());
    Text.setBegin(Each->getBody()->getEndLoc());
    function(*Each);
  }
  Parsed.push_back(Text);
}

void BodyParts::declarations(const DeclStmt &S) {
  bool Sound = true;
  SourceLocation End;
  for (const Decl *D : S.decls()) {
    const auto *Var = dyn_cast<VarDecl>(D);
    Sound &= !isBroken(*D) && isSound(Var ? Var->getInit() : nullptr);
    if (const auto *Class = dyn_cast<CXXRecordDecl>(D))
      for (const CXXMethodDecl *Method : Class->methods())
        if (Method->isUserProvided() && Method->doesThisDeclarationHaveABody())
          Nested.push_back(Method);
    End = Var ? D->getEndLoc() : S.getEndLoc();
  }
  if (!Sound)
    Broken.push_back(&S);
  // A variable whose initializer was dropped ends before its statement does.
  leaf({S.getBeginLoc(), Sound ? End : S.getEndLoc()});
}

void BodyParts::statement(const Stmt *S) {
  if (!S || isa<NullStmt>(S))
    return;
  if (const auto *E = dyn_cast<Expr>(S)) {
    if (!isSound(E))
      Broken.push_back(E);
    return leaf(E->getSourceRange());
  }
  if (const auto *Declarations = dyn_cast<DeclStmt>(S))
    return declarations(*Declarations);
  if (const auto *Coroutine = dyn_cast<CoroutineBodyStmt>(S))
    return statement(Coroutine->getBody());

  SmallVector<const Stmt *, 4> Parts(S->children());
  SourceLocation HeadEnd = S->getBeginLoc();
  if (const auto *Loop = dyn_cast<CXXForRangeStmt>(S)) {
    Parts = {Loop->getInit(), Loop->getRangeInit(), Loop->getBody()};
    HeadEnd = Loop->getColonLoc();
  } else if (const auto *Handler = dyn_cast<CXXCatchStmt>(S)) {
    HeadEnd = Handler->getHandlerBlock()->getBeginLoc();
  } else if (const auto *Attributed = dyn_cast<AttributedStmt>(S)) {
    HeadEnd = Attributed->getAttrs().back()->getRange().getEnd();
  } else if (isa<GotoStmt, AsmStmt>(S)) {
    HeadEnd = S->getEndLoc();
  } else if (isa<CompoundStmt>(S)) {
    Parsed.emplace_back(S->getEndLoc());
  } else if (const auto *If = dyn_cast<IfStmt>(S)) {
    Parsed.emplace_back(If->getElseLoc());
    Branches.push_back(If);
  }
  Parsed.emplace_back(S->getBeginLoc(), HeadEnd);
  for (const Stmt *Part : Parts)
    statement(Part);
}

} // namespace clang::tidy::d3d12
