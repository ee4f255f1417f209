#include "checks/lowering/Lowering.h"
#include "checks/source/Search.h"
#include "checks/source/Settings.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::d3d12 {

std::unique_ptr<Lowered> lower(const FunctionDecl &Function,
                               const Options &Opts, CalleeLookup &Callees) {
  auto Out = std::make_unique<Lowered>(Function);
  Lowering(*Out, Opts, Callees).run();
  return Out;
}

void Lowering::run() {
  const FunctionDecl &Function = Out.Function;
  Out.Gaps = Callees.gapsOf(Function);
  Out.FirstGap = Out.Gaps ? Out.Gaps->FirstObstacle : SourceLocation();
  // A handle of the user's own can be any number or struct.
  for (const ParmVarDecl *Parameter : Function.parameters()) {
    const CellId Id = Where.variable(*Parameter);
    if (Cells[Id].Where == Home::Parameter && !Opts.AcquiresHandle.empty())
      Cells[Id].Origin = true;
  }
  declareSelf();
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function))
    initializers(*Constructor);
  statement(Function.getBody());
  if (Function.getReturnType()->isVoidType() || Function.isMain())
    leave({nullptr, nullptr, Function.getBody()->getEndLoc()},
          Operand::number(Range::zero()));
  resolveGotos();
  if (Out.Gaps)
    obscureNamedCells();
  Build.finish();
}

void Lowering::statement(const Stmt *S) {
  if (!S)
    return;
  if (!isa<Expr>(S))
    gaps(S, FunctionGaps::Before);
  switch (S->getStmtClass()) {
  case Stmt::CompoundStmtClass:
    return compound(*cast<CompoundStmt>(S));
  case Stmt::DeclStmtClass:
    return declarations(*cast<DeclStmt>(S));
  case Stmt::IfStmtClass:
    return ifStatement(*cast<IfStmt>(S));
  case Stmt::SwitchStmtClass:
    return switchStatement(*cast<SwitchStmt>(S));
  case Stmt::CaseStmtClass:
  case Stmt::DefaultStmtClass:
    Build.fallInto(Cases.lookup(cast<SwitchCase>(S)));
    return statement(cast<SwitchCase>(S)->getSubStmt());
  case Stmt::WhileStmtClass: {
    const auto *While = cast<WhileStmt>(S);
    return loop(nullptr, While->getConditionVariable(), While->getCond(),
                nullptr, While->getBody(), /*TestsFirst=*/true);
  }
  case Stmt::DoStmtClass:
    return loop(nullptr, nullptr, cast<DoStmt>(S)->getCond(), nullptr,
                cast<DoStmt>(S)->getBody(), /*TestsFirst=*/false);
  case Stmt::ForStmtClass:
    if (const auto *For = cast<ForStmt>(S); !unroll(*For))
      loop(For->getInit(), For->getConditionVariable(), For->getCond(),
           For->getInc(), For->getBody(), /*TestsFirst=*/true);
    return;
  case Stmt::CXXForRangeStmtClass:
    return rangeLoop(*cast<CXXForRangeStmt>(S));
  case Stmt::BreakStmtClass:
  case Stmt::ContinueStmtClass:
  case Stmt::SEHLeaveStmtClass:
    if (const auto &Targets = isa<BreakStmt>(S)      ? Breaks
                              : isa<ContinueStmt>(S) ? Continues
                                                     : Leaves;
        !Targets.empty())
      return jump(*S, Targets.back());
    break;
  case Stmt::GotoStmtClass:
    Gotos.push_back({cast<GotoStmt>(S), {Build.current(), Scope.Current}});
    return Build.deadEnd();
  case Stmt::LabelStmtClass: {
    Target &Label = label(cast<LabelStmt>(S)->getDecl());
    Label.Scope = Scope.Current;
    Build.fallInto(Label.Block);
    return statement(cast<LabelStmt>(S)->getSubStmt());
  }
  case Stmt::ReturnStmtClass:
    return returnStatement(*cast<ReturnStmt>(S));
  case Stmt::CXXTryStmtClass:
    return tryStatement(*cast<CXXTryStmt>(S));
  case Stmt::SEHTryStmtClass:
    return structuredTry(*cast<SEHTryStmt>(S));
  case Stmt::AttributedStmtClass:
    return statement(cast<AttributedStmt>(S)->getSubStmt());
  case Stmt::NullStmtClass:
    return;
  case Stmt::GCCAsmStmtClass:
  case Stmt::MSAsmStmtClass:
    for (const Stmt *Child : S->children())
      expose(value(cast<Expr>(Child)).Cell, S);
    return emit(Op::Call, NoId, {S});
  default:
    if (const auto *E = dyn_cast<Expr>(S))
      return fullExpression(E);
  }
  Out.Unsupported = S;
}

void Lowering::compound(const CompoundStmt &S, bool EndsBranch) {
  const ScopeId Outer = Scope.Current;
  const Stmt *Previous = nullptr;
  for (const Stmt *Child : S.body()) {
    beforeStatement(std::exchange(Previous, Child), *Child);
    // In another configuration, a macro that does nothing here may call.
    const size_t Before = Build.size();
    statement(Child);
    const auto *Null = dyn_cast<NullStmt>(Child);
    if (Build.size() == Before && (Child->getBeginLoc().isMacroID() ||
                                   (Null && Null->hasLeadingEmptyMacro())))
      emit(Op::Call, NoId, {Child});
    // Short blocks keep a long run of calls from being read once for each
    // object.
    if (Build.size() / 16 != Before / 16)
      Build.fallInto(Build.newBlock());
  }
  gaps(&S, FunctionGaps::After);
  if (EndsBranch)
    obscureAfter(&S);
  closeScope(Outer, S.getRBracLoc());
}

void Lowering::declarations(const DeclStmt &S) {
  const bool IsBroken = gaps(&S, FunctionGaps::Instead);
  for (const Decl *D : S.decls()) {
    const auto *Var = dyn_cast<VarDecl>(D);
    if (!Var || Var->isInvalidDecl())
      continue;
    if (!IsBroken) {
      declare(*Var);
    } else if (Var->hasLocalStorage()) {
      const uint32_t Depth = Scope.push(Var->getType().getNonReferenceType());
      change(Where.declare(*Var, Depth), &S);
    }
  }
}

/// The temporaries in \p Init that a variable keeps alive are destroyed with
/// its scope.
void Lowering::extendTemporaries(const Expr *Init) {
  anyWithin(Init, [&](const Stmt &S) {
    if (const auto *Temporary = dyn_cast<MaterializeTemporaryExpr>(&S);
        Temporary && Temporary->getStorageDuration() == SD_Automatic &&
        !isQuietToDestroy(Temporary->getType()))
      Scope.push(Temporary->getType());
    return false;
  });
}

void Lowering::declare(const VarDecl &Var) {
  const Expr *Init = Var.getInit();
  for (QualType Type = Var.getType();
       const auto *Array = Context.getAsVariableArrayType(Type);
       Type = Array->getElementType())
    fullExpression(Array->getSizeExpr());
  const Site S{Init, nullptr, Var.getLocation()};
  const auto *Closure =
      Init ? dyn_cast<LambdaExpr>(Init->IgnoreUnlessSpelledInSource())
           : nullptr;
  if (Closure &&
      Var.getType()->getAsCXXRecordDecl() == Closure->getLambdaClass() &&
      llvm::none_of(Closure->captures(), [&](auto &Capture) {
        return Closure->isInitCapture(&Capture);
      })) {
    Lambdas[&Var] = Closure;
    for (const Expr *Capture : Closure->capture_inits())
      if (Capture)
        use(value(Capture), Closure, Fact::Retains);
    if (Out.Gaps && Out.Gaps->Names.of(nameOf(&Var)) != Touch::None)
      exposeCaptures(*Closure);
    Scope.push(Var.getType());
    return;
  }
  if (Var.hasGlobalStorage()) {
    if (Init && !Init->isValueDependent() &&
        !Init->isConstantInitializer(Context, Var.getType()->isReferenceType()))
      fork(2, [&](unsigned First) {
        if (First)
          stash(Where.variable(Var), value(Init), Init);
      });
  } else if (Var.getType()->isReferenceType() && Init &&
             !isa<MaterializeTemporaryExpr>(
                 isa<FullExpr>(Init) ? cast<FullExpr>(Init)->getSubExpr()
                                     : Init)) {
    const Operand Place = value(Init);
    lendMemory(Place, Init);
    // What is stored through it goes out of sight.
    if (namesUnknownPlace(*Init, Place) && holdsObjects(Place.Cell) &&
        !Init->getType().isConstQualified()) {
      emit(Op::Escape, Place.Cell, {Init, Place.Named});
      Where.bind(Var, unnamed(Init->getType(), Init));
    } else if (Place.Cell != NoId)
      Where.bind(Var, Place.Cell);
    else
      change(Where.variable(Var), Init);
  } else {
    const uint32_t Depth = Scope.push(Var.getType().getNonReferenceType());
    const CellId Id = Where.declare(Var, Depth);
    if (Var.getType()->isReferenceType())
      Cells[Id].Where = Home::Local;
    Build.emit({Op::Declare, Id}, S, GraphBuilder::Parts);
    if (Var.hasAttr<CleanupAttr>()) {
      Scope.makeNoisy();
      expose(Id, Init);
    }
    if (Init)
      initialize(Id, Init, S);
    if (isa<DecompositionDecl>(Var))
      expose(Id, Init);
    else
      noteRegistration(Id, Init);
  }
  endTemporaries(std::exchange(HasTemporaries, false), Init);
  extendTemporaries(Init);
}

void Lowering::ifStatement(const IfStmt &S) {
  // References exist at run time only.
  if (S.isConsteval())
    return statement(S.isNegatedConsteval() ? S.getThen() : S.getElse());
  const ScopeId Outer = Scope.Current;
  statement(S.getInit());
  statement(S.getConditionVariableDeclStmt());
  const BlockId Then = Build.newBlock(), After = Build.newBlock();
  const BlockId Else = S.getElse() ? Build.newBlock() : After;
  if (Out.Gaps && Out.Gaps->isUndecided(S))
    emit(Op::Obscure, NoId, {&S}, Fact::Perhaps);
  // In another configuration, the branch that is left out here may call.
  if (testsSetting(S, Context))
    emit(Op::Call, NoId, {&S});
  fullCondition(S.getCond(), Then, Else);
  for (auto [Block, Body] :
       {std::pair{Then, S.getThen()}, {Else, S.getElse()}}) {
    if (!Body)
      continue;
    const ScopeId Before = Scope.Current;
    Build.start(Block);
    branchBody(Body, &S);
    closeScope(Before, Body->getEndLoc());
    Build.edge(After);
  }
  Build.start(After);
  closeScope(Outer, S.getEndLoc());
}

void Lowering::switchStatement(const SwitchStmt &S) {
  const ScopeId Outer = Scope.Current;
  statement(S.getInit());
  statement(S.getConditionVariableDeclStmt());
  const Operand Value = value(S.getCond());
  endTemporaries(std::exchange(HasTemporaries, false), S.getCond());
  const BlockId After = Build.newBlock();
  BlockId Default = After;
  bool IsBroken = S.getCond()->containsErrors();
  for (const SwitchCase *Each = S.getSwitchCaseList(); Each;
       Each = Each->getNextSwitchCase()) {
    const BlockId Block = Cases[Each] = Build.newBlock();
    const auto *Case = dyn_cast<CaseStmt>(Each);
    if (!Case) {
      Default = Block;
      continue;
    }
    IsBroken |= Case->getLHS()->containsErrors();
    const Range Label = value(Case->getLHS()).Value;
    const BlockId Next = Build.newBlock();
    test(Label.isExact() && !Case->getRHS() ? Value : Operand(),
         Label.isExact() ? Label : Range::zero(), *Case->getLHS(), Block, Next);
    Build.start(Next);
  }
  // The cases may be all those of an enumeration.
  if (IsBroken && Default == After)
    emit(Op::Obscure, NoId, {&S});
  if (Default != After || !S.isAllEnumCasesCovered())
    Build.edge(Default);
  Build.deadEnd();
  Breaks.push_back({After, Scope.Current});
  branchBody(S.getBody());
  Breaks.pop_back();
  Build.fallInto(After);
  closeScope(Outer, S.getEndLoc());
}

void Lowering::returnStatement(const ReturnStmt &S) {
  const Expr *E = S.getRetValue();
  const QualType Type = Out.Function.getReturnType();
  Operand Value = Operand::number(Range::zero());
  if (E && Type->isReferenceType()) {
    const Operand Place = value(E);
    const CellId Target = Place.Cell;
    lendMemory(Place, &S);
    if (holdsObjects(Target))
      use({Target, E}, &S, Fact::Retains);
    if (mayOwn(Target))
      Out.Passings.push_back({Target, std::nullopt});
    lendElements(Target);
  } else if (E && Type->isVoidType()) {
    discard(E);
  } else if (E) {
    const Operand Returned = value(E);
    store(Where.Result, Returned, {&S});
    if (mayOwn(Returned.Cell) && !Cells[Returned.Cell].Origin &&
        !holdsObjects(Returned.Cell))
      Out.Passings.push_back({Returned.Cell, std::nullopt});
    if (Type->isScalarType() || isSmart(Where.Result))
      Value = Returned.Cell == NoId ? Returned : Operand{Where.Result};
  }
  HasTemporaries = false;
  Build.emit({Op::Jump, NoId, NoId, Fact::None, NoId}, {&S});
  leave({&S}, Value);
}

void Lowering::fullExpression(const Expr *E) {
  const llvm::SaveAndRestore Outer(HasTemporaries, false);
  discard(E);
  endTemporaries(HasTemporaries, E);
}

void Lowering::fullCondition(const Expr *E, BlockId IfTrue, BlockId IfFalse) {
  const llvm::SaveAndRestore Outer(HasTemporaries, false);
  const BlockId True = Build.newBlock(), False = Build.newBlock();
  if (Out.Gaps && !Out.Gaps->at(E, FunctionGaps::Instead).empty())
    test(value(E), Range::nonZero(), *E, True, False);
  else
    branch(E, True, False);

  for (auto [From, To] : {std::pair{False, IfFalse}, {True, IfTrue}}) {
    Build.start(From);
    endTemporaries(HasTemporaries, E);
    Build.edge(To);
  }
}

} // namespace clang::tidy::d3d12
