#include "checks/source/UnitIndex.h"
#include "checks/model/SmartPointers.h"
#include "checks/model/Taught.h"
#include "checks/model/Types.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::d3d12 {

bool isRewritableType(QualType T) {
  while (fixedLength(T))
    T = elementType(T);
  return isInterfacePointer(T);
}

UnitIndex::UnitIndex(ASTContext &Context, const Options &Opts)
    : Context(Context), Opts(Opts) {
  for (const Decl *D : Context.getTraversalScope())
    visit(D);
}

void UnitIndex::noteName(SourceLocation Loc) {
  if (Loc.isValid())
    Compiled.insert(Context.getSourceManager().getSpellingLoc(Loc));
}

void UnitIndex::noteType(QualType T) {
  if (T.isNull())
    return;
  auto [It, IsNew] = HoldsPointers.try_emplace(T.getTypePtr());
  if (IsNew)
    It->second =
        isInterfacePointer(T) || isInterfacePointer(elementType(T)) ||
        isSmartPointer(T) ||
        (T->isPointerType() && isInterfacePointer(T->getPointeeType()));
  if (It->second)
    WithPointers.insert(Current);
  CurrentConcerns |= It->second || (!CurrentConcerns && isHandle(T));
}

bool UnitIndex::isCallee(const Expr &E) const {
  const Stmt *Above = parentOf(&E);
  while (isa_and_nonnull<ImplicitCastExpr, ParenExpr>(Above))
    Above = parentOf(Above);
  const auto *Call = dyn_cast_or_null<CallExpr>(Above);
  return Call && Call->getCallee()->IgnoreParenImpCasts() == &E;
}

void UnitIndex::visitTemplate(const Decl *Pattern,
                              ArrayRef<const Decl *> Instances) {
  for (const Decl *Instance : Instances)
    visit(Instance);
  visit(Pattern);
}

void UnitIndex::visit(const Decl *D) {
  const SourceManager &SM = Context.getSourceManager();
  if (!D || (D->isInvalidDecl() && isa<VarDecl, FieldDecl>(D)))
    return;
  if (!isa<TranslationUnitDecl>(D)) {
    const SourceLocation Loc = SM.getExpansionLoc(D->getLocation());
    if (Loc.isInvalid() || SM.isInSystemHeader(Loc) ||
        !Visited.insert(D).second)
      return;
    Files.insert(SM.getFileID(Loc));
    noteName(D->getLocation());
  }
  if (const auto *Function = dyn_cast<FunctionDecl>(D))
    return visitFunction(*Function);
  if (const auto *Template = dyn_cast<FunctionTemplateDecl>(D))
    return visitTemplate(
        Template->getTemplatedDecl(),
        SmallVector<const Decl *>(Template->specializations()));
  if (const auto *Template = dyn_cast<ClassTemplateDecl>(D))
    return visitTemplate(
        Template->getTemplatedDecl(),
        SmallVector<const Decl *>(Template->specializations()));
  if (const auto *Assertion = dyn_cast<StaticAssertDecl>(D)) {
    Assertions.insert(Assertion->getAssertExpr());
    return walk(Assertion->getAssertExpr());
  }
  if (const auto *Friend = dyn_cast<FriendDecl>(D))
    return visit(Friend->getFriendDecl());
  if (isa<VarDecl, FieldDecl>(D)) {
    const auto *Value = cast<ValueDecl>(D);
    const auto *Var = dyn_cast<VarDecl>(D);
    noteType(Value->getType());
    if (isRewritableType(Value->getType()) && !isa<ParmVarDecl>(D))
      References[cast<ValueDecl>(D->getCanonicalDecl())];
    else if (!Value->getType()->isArithmeticType())
      ClassObjects.push_back(Value);
    // The initializer of a local is a child of its statement.
    if (!Var) {
      walk(cast<FieldDecl>(D)->getInClassInitializer());
    } else if (!Var->isLocalVarDecl()) {
      // A default argument is evaluated by the callers.
      const llvm::SaveAndRestore<const FunctionDecl *> Outside(Current,
                                                               nullptr);
      walk(Var->getInit());
    }
    return;
  }
  if (const auto *Scope = dyn_cast<DeclContext>(D))
    for (const Decl *Member : Scope->decls())
      if (!Member->isImplicit() || isa<FieldDecl>(Member))
        visit(Member);
}

void UnitIndex::visitFunction(const FunctionDecl &Function) {
  const llvm::SaveAndRestore Outer(Current, &Function);
  const llvm::SaveAndRestore OuterConcerns(CurrentConcerns, false);
  for (const ParmVarDecl *Parameter : Function.parameters())
    visit(Parameter);
  if (!Function.doesThisDeclarationHaveABody() || !Function.getBody() ||
      Function.isDefaulted())
    return;
  // Instantiations come first, and stand for their template.
  const SourceManager &SM = Context.getSourceManager();
  if (Function.isDependentContext() &&
      isCompiled(SM.getSpellingLoc(Function.getBody()->getBeginLoc())))
    return;
  noteName(Function.getBody()->getBeginLoc());
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function))
    for (const CXXCtorInitializer *Init : Constructor->inits()) {
      if (!Init->isWritten())
        continue;
      noteName(Init->getMemberLocation());
      walk(Init->getInit());
      if (const FieldDecl *Field = Init->getAnyMember();
          Field && isRewritableType(Field->getType())) {
        References[Field].push_back({Init->getInit(), &Function});
        CurrentConcerns = true;
      }
    }
  walk(Function.getBody());

  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  if (Method && Method->isImplicitObjectMemberFunction() &&
      isSmartPointer(Method->getFunctionObjectParameterType()))
    return;
  Definitions.push_back(&Function);
  if (CurrentConcerns || isa<CXXDestructorDecl>(Function))
    Functions.push_back(&Function);
  if (Function.isExternallyVisible() && !Function.isInlined() &&
      !Function.isInvalidDecl() && !Function.isTemplated() &&
      Function.getTemplateSpecializationKind() != TSK_ImplicitInstantiation)
    Exported.push_back(&Function);
}

void UnitIndex::walk(const Stmt *Root) {
  // Not recursive: an expression can nest as deep as it is long.
  SmallVector<std::pair<const Stmt *, const Stmt *>> Pending{{Root, nullptr}};
  SmallVector<const Stmt *> Children;
  while (!Pending.empty()) {
    const auto [S, Above] = Pending.pop_back_val();
    if (!S)
      continue;
    Parents[S] = Above;
    Children.assign(S->child_begin(), S->child_end());
    note(*S, Children);
    for (const Stmt *Child : llvm::reverse(Children))
      Pending.emplace_back(Child, S);
  }
}

void UnitIndex::note(const Stmt &S, SmallVectorImpl<const Stmt *> &Children) {
  if (isa<GotoStmt, SwitchCase, ReturnStmt, CXXThrowExpr>(S))
    noteName(S.getBeginLoc());
  if (isa<GotoStmt, SwitchStmt>(S))
    Jumps[Current].push_back(&S);
  if (const auto *Statement = dyn_cast<DeclStmt>(&S))
    for (const Decl *D : Statement->decls()) {
      Statements[D] = Statement;
      if (isa<UsingDecl, UsingDirectiveDecl>(D))
        BlocksWithUsing.insert(parentOf(Statement));
      visit(D);
    }
  if (isa<CompoundStmt>(S))
    for (const auto &[Index, Child] : llvm::enumerate(Children))
      Positions[Child] = Index;
  if (const auto *Loop = dyn_cast<CXXForRangeStmt>(&S)) {
    // The rest is the compiler's own, and names only its own variables.
    Children.assign({Loop->getInit(), Loop->getRangeInit(), Loop->getBody()});
    visit(Loop->getLoopVariable());
    if (const Expr *Element = Loop->getLoopVariable()->getInit();
        Element && isa<CXXConstructExpr>(Element->IgnoreImplicit()))
      ClassExpressions.push_back(Element->IgnoreImplicit());
    References[Loop->getLoopVariable()];
    Statements[Loop->getLoopVariable()] = Loop->getLoopVarStmt();
    Parents[Loop->getLoopVarStmt()] = Loop;
  }
  const auto *E = dyn_cast<Expr>(&S);
  if (!E)
    return;
  noteType(E->getType());
  if (const auto *Lambda = dyn_cast<LambdaExpr>(E)) {
    Children.assign(Lambda->capture_init_begin(), Lambda->capture_init_end());
    if (const FunctionTemplateDecl *Generic =
            Lambda->getDependentCallOperator())
      visit(Generic);
    else
      visit(Lambda->getCallOperator());
  }
  if (isa<CastExpr, InitListExpr, CXXParenListInitExpr, CXXConstructExpr,
          CallExpr, CXXNewExpr, UnaryExprOrTypeTraitExpr>(E) &&
      !E->getType()->isBooleanType() &&
      !(isa<ImplicitCastExpr>(E) && E->getType()->isArithmeticType()))
    ClassExpressions.push_back(E);
  // The traits and the layouts of types.
  if (isa<TypeTraitExpr, OffsetOfExpr>(E) ||
      (isa<DeclRefExpr>(E) && E->getType()->isBooleanType() &&
       isStd(cast<DeclRefExpr>(E)->getDecl())))
    ClassExpressions.push_back(E);

  if (const auto *Deletion = dyn_cast<CXXDeleteExpr>(E))
    Deletions.push_back(Deletion);

  noteMention(*E, Children);
}

/// The function, variable or field that \p E names, if any.
void UnitIndex::noteMention(const Expr &E,
                            SmallVectorImpl<const Stmt *> &Children) {
  const ValueDecl *Named = nullptr;
  if (const auto *Member = dyn_cast<MemberExpr>(&E)) {
    Named = Member->getMemberDecl();
    noteName(Member->getMemberLoc());
    // It may be a handle.
    CurrentConcerns |= E.getType()->isVoidPointerType();
  } else if (const auto *Ref = dyn_cast<DeclRefExpr>(&E)) {
    Named = Ref->getDecl();
    noteName(Ref->getLocation());
    // Where __uuidof is a macro, its operand is hidden in a type.
    if (nameOf(Named).contains("uuidof"))
      for (const TemplateArgumentLoc &Argument : Ref->template_arguments())
        if (Argument.getArgument().getKind() == TemplateArgument::Type)
          if (const auto *Of =
                  Argument.getArgument().getAsType()->getAs<TypeOfExprType>())
            Children.push_back(Of->getUnderlyingExpr());
  }
  if (const auto *Function = dyn_cast_or_null<FunctionDecl>(Named)) {
    Called.insert(Function->getCanonicalDecl());
    const Decl *Caller = Current ? Current->getNonClosureContext() : nullptr;
    if ((!Caller || !isa<CXXMethodDecl>(Function) ||
         Caller->getDeclContext() != Function->getDeclContext()) &&
        !Context.getSourceManager().isInSystemHeader(Function->getLocation()))
      CalledFromOutside.insert(Function->getCanonicalDecl());
    if (!isCallee(E))
      Addressed.insert(Function->getCanonicalDecl());
    CurrentConcerns |= (!Opts.AcquiresHandle.empty() || Function->hasAttrs()) &&
                       taughtAbout(*Function, Opts).changesOwnership();
  } else if (isa_and_nonnull<VarDecl, FieldDecl>(Named) &&
             !isa<ParmVarDecl>(Named)) {
    Named = cast<ValueDecl>(Named->getCanonicalDecl());
    if (References.contains(Named) || isRewritableType(Named->getType())) {
      References[Named].push_back({&E, Current});
      CurrentConcerns |= isRewritableType(Named->getType());
    }
  }
}

} // namespace clang::tidy::d3d12
