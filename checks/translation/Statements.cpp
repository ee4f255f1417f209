// Statements and their scopes.

#include "checks/source/Loops.h"
#include "checks/translation/Translator.h"
#include "clang/AST/ASTLambda.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::d3d12::vm {

bool Translator::translate(const FunctionDecl &Definition) {
  Scope = &Definition;
  ResultType = Definition.getReturnType();
  Code.Here = Definition.getLocation();
  parameters(Definition);
  const auto *Method = dyn_cast<CXXMethodDecl>(&Definition);
  if (Method && isLambdaCallOperator(Method))
    Method->getParent()->getCaptureFields(Captures, CapturedThis);
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Definition))
    constructParts(*Constructor->getParent(), Constructor);
  statement(Definition.getBody());
  Code.Here = Definition.getBody()->getEndLoc();
  Code.leave(0);
  Code.emit(Op::Return);
  return !HasFailed && Code.finish();
}

bool Translator::translateDefaultConstructor(const CXXRecordDecl &Class) {
  Code.Here = Class.getLocation();
  Out.Parameters.push_back(0);
  Code.newRegister();
  constructParts(Class, nullptr);
  Code.leave(0);
  Code.emit(Op::Return);
  return !HasFailed && Code.finish();
}

void Translator::parameters(const FunctionDecl &Definition) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Definition);
  if (Method && Method->isImplicitObjectMemberFunction())
    Out.Parameters.push_back(0);
  Register Next = FirstArgument + Out.Parameters.size();
  for (const ParmVarDecl *Parameter : Definition.parameters())
    Out.Parameters.push_back(Names.spell(nameOf(Parameter)));
  for (size_t Left = Out.Parameters.size(); Left; --Left)
    Code.newRegister();
  const llvm::SaveAndRestore Registers(Code.Free);
  for (const ParmVarDecl *Parameter : Definition.parameters()) {
    Instruction &Home = Code.declare(nameOf(Parameter), 0);
    Home.Traits = Trait::Borrows;
    Locals[Parameter] = Home.Index;
    Code.emit(Op::Store, Home.Dest, Next++);
  }
}

void Translator::inScope(SourceLocation End, llvm::function_ref<void()> Body) {
  const unsigned Before = Code.Locals;
  const llvm::SaveAndRestore Deeper(Code.Depth, Code.Depth + 1);
  const llvm::SaveAndRestore Registers(Code.Free);
  Body();
  Code.Here = End;
  if (Code.Locals != Before)
    Code.leave(Code.Depth);
}

void Translator::scoped(const Stmt *S) {
  if (S)
    inScope(S->getEndLoc(), [&] { statement(S); });
}

void Translator::fullExpression(const Stmt &S,
                                llvm::function_ref<void()> Body) {
  inScope(S.getEndLoc(), Body);
}

void Translator::variable(const VarDecl &Var, bool IsBroken) {
  if (!Var.hasLocalStorage())
    return;
  const llvm::SaveAndRestore Registers(Code.Free);
  Code.Here = Var.getLocation();
  const Instruction &Home = Code.declare(nameOf(&Var), Code.Depth);
  const Register Address = Home.Dest;
  Locals[&Var] = Home.Index;
  if (const Expr *Init = Var.getInit();
      Init && !IsBroken && !Var.isInvalidDecl())
    fullExpression(*Init, [&] { initialize(Init, Address, Var.getType()); });
  if (const auto *Parts = dyn_cast<DecompositionDecl>(&Var))
    for (const BindingDecl *Each : Parts->bindings())
      if (const VarDecl *Holder = Each->getHoldingVar()) {
        variable(*Holder, IsBroken);
        // Nothing else can name a part of this pair, so a warning had best name
        // the binding.
        if (IsBroken || !isStd(Var.getType()->getAsRecordDecl()) ||
            !isInterfacePointer(Each->getType()))
          continue;
        const Register Part = value(Each->getBinding());
        const Instruction &Own = Code.declare(nameOf(Each), Code.Depth);
        Locals[Each] = Own.Index;
        Code.emit(Op::Assign, Own.Dest, Part).Traits =
            Trait::Relocates | Trait::Holds;
      }
}

Emitter::Label Translator::labelOf(const void *Key) {
  const auto [Entry, IsNew] = Labels.try_emplace(Key);
  if (IsNew)
    Entry->second = Code.newLabel();
  return Entry->second;
}

void Translator::jump(const Target &To) {
  Code.leave(To.Depth + 1);
  Code.jump(To.To);
}

void Translator::ifStatement(const IfStmt &S) {
  statement(S.getInit());
  statement(S.getConditionVariableDeclStmt());
  if (S.isConsteval())
    return scoped(S.isNegatedConsteval() ? S.getThen() : S.getElse());
  const Label Then = Code.newLabel(), Else = Code.newLabel(),
              End = Code.newLabel();
  fullCondition(*S.getCond(), Then, Else, {});
  Code.place(Then);
  scoped(S.getThen());
  Code.jump(End);
  Code.place(Else);
  scoped(S.getElse());
  Code.place(End);
}

void Translator::switchStatement(const SwitchStmt &S) {
  statement(S.getInit());
  statement(S.getConditionVariableDeclStmt());
  const Register Chosen = value(S.getCond());
  const Label End = Code.newLabel();
  Label Default = End;
  unsigned Cases = 0;
  for (const SwitchCase *Each = S.getSwitchCaseList(); Each;
       Each = Each->getNextSwitchCase())
    Cases += isa<CaseStmt>(Each);
  for (const SwitchCase *Each = S.getSwitchCaseList(); Each;
       Each = Each->getNextSwitchCase()) {
    const auto *Case = dyn_cast<CaseStmt>(Each);
    if (!Case) {
      Default = labelOf(Each);
      continue;
    }
    const llvm::SaveAndRestore Registers(Code.Free);
    const Label Next = Code.newLabel();
    Code.branch(Case->getRHS() ? Code.unknown()
                               : Code.compare(Relation::Equal, Chosen,
                                              folded(*Case->getLHS())),
                labelOf(Case), Next)
        .Traits = Cases >= 3 ? Trait::Dispatches : Trait::None;
    Code.place(Next);
  }
  Code.jump(Default);
  Breaks.push_back({End, Code.Depth});
  scoped(S.getBody());
  Breaks.pop_back();
  Code.place(End);
}

void Translator::loop(const Stmt *Before, const Expr *Condition,
                      const Stmt *Element, const Stmt *Body, const Expr *Step,
                      bool TestsFirst) {
  const Label Top = Code.newLabel(), Next = Code.newLabel(),
              End = Code.newLabel();
  const llvm::SaveAndRestore Inside(Loops, Loops + 1);
  const Register Loop = Code.define(Op::Loop).Dest;
  auto Test = [&] {
    const Label Enter = Code.newLabel();
    if (Condition)
      fullCondition(*Condition, Enter, End,
                    {Loop, End, !singlesOutTurn(*Condition, Body)});
    Code.place(Enter);
  };
  Breaks.push_back({End, Code.Depth});
  Continues.push_back({Next, Code.Depth});
  Code.place(Top);
  inScope(Body->getEndLoc(), [&] {
    statement(Before);
    if (TestsFirst)
      Test();
    statement(Element);
    statement(Body);
  });
  Code.place(Next);
  statement(Step);
  if (!TestsFirst)
    Test();
  Code.emit(Op::Repeat, NoRegister, Loop).Number = int64_t(Top);
  Code.place(End);
  if (!Step)
    Code.emit(Op::Done, NoRegister, Loop);
  Breaks.pop_back();
  Continues.pop_back();
}

void Translator::returnStatement(const ReturnStmt &S) {
  Register Result = NoRegister;
  const Expr *E = S.getRetValue();
  if (!E || Types.isScalar(ResultType))
    Result = E ? value(E) : NoRegister;
  else if (const VarDecl *Var = S.getNRVOCandidate();
           Var && Locals.contains(Var))
    Code.emit(Op::Assign, ResultRegister, declared(*Var, *E)).Traits =
        Trait::Relocates | pointerTrait(ResultType);
  else
    initialize(E, ResultRegister, ResultType);
  Code.Here = S.getBeginLoc();
  Code.leave(0);
  Code.emit(Op::Return, Result).Traits =
      (isInterfacePointer(ResultType) ? Trait::Counted : Trait::None) |
      (Result && E->isEvaluatable(Context) ? Trait::Stable : Trait::None);
}

void Translator::declarations(const DeclStmt &S) {
  const bool IsBroken = gaps(&S, FunctionGaps::Instead);
  for (const Decl *D : S.decls())
    if (const auto *Var = dyn_cast<VarDecl>(D))
      variable(*Var, IsBroken);
}

void Translator::doStatement(const DoStmt &S) {
  if (isLoop(S, Context))
    return loop(nullptr, S.getCond(), nullptr, S.getBody(), nullptr,
                /*TestsFirst=*/false);
  const Target End{Code.newLabel(), Code.Depth};
  Breaks.push_back(End);
  Continues.push_back(End);
  scoped(S.getBody());
  Breaks.pop_back();
  Continues.pop_back();
  Code.place(End.To);
}

void Translator::rangeLoop(const CXXForRangeStmt &S) {
  HasFailed |= !S.getCond();
  for (const Stmt *Each : std::initializer_list<const Stmt *>{
           S.getInit(), S.getRangeStmt(), S.getBeginStmt(), S.getEndStmt()})
    statement(Each);
  loop(nullptr, S.getCond(), S.getLoopVarStmt(), S.getBody(), S.getInc());
}

/// Any of its handlers may be the one that catches.
void Translator::tryStatement(const CXXTryStmt &S) {
  const Label End = Code.newLabel();
  const uint32_t Begin = Out.Code.size();
  statement(S.getTryBlock());
  Code.jump(End);
  const uint32_t Target = Out.Code.size();
  Out.Handlers.push_back({Begin, Target, Target, Code.Depth});
  for (unsigned Index = 0; Index != S.getNumHandlers(); ++Index) {
    const Label Own = Code.newLabel(), Next = Code.newLabel();
    if (Index + 1 != S.getNumHandlers())
      Code.branch(Code.unknown(), Own, Next);
    Code.place(Own);
    statement(S.getHandler(Index)->getHandlerBlock());
    // The handlers of a whole constructor throw again at their end.
    if (Nesting == 1 && Out.Role == Function::Constructor)
      Code.emit(Op::Throw);
    Code.jump(End);
    Code.place(Next);
  }
  Code.place(End);
}

void Translator::statementOfKind(const Stmt &S) {
  auto Scoped = [&](auto Body) { inScope(S.getEndLoc(), Body); };
  switch (S.getStmtClass()) {
  case Stmt::CompoundStmtClass:
    return Scoped([&] {
      for (const Stmt *Each : S.children())
        statement(Each);
      gaps(&S, FunctionGaps::After);
    });
  case Stmt::DeclStmtClass:
    return declarations(cast<DeclStmt>(S));
  case Stmt::IfStmtClass:
    return Scoped([&] { ifStatement(cast<IfStmt>(S)); });
  case Stmt::SwitchStmtClass:
    return Scoped([&] { switchStatement(cast<SwitchStmt>(S)); });
  case Stmt::WhileStmtClass: {
    const auto &While = cast<WhileStmt>(S);
    return loop(While.getConditionVariableDeclStmt(), While.getCond(), nullptr,
                While.getBody(), nullptr);
  }
  case Stmt::DoStmtClass:
    return doStatement(cast<DoStmt>(S));
  case Stmt::ForStmtClass:
    return Scoped([&] {
      const auto &For = cast<ForStmt>(S);
      statement(For.getInit());
      loop(For.getConditionVariableDeclStmt(), For.getCond(), nullptr,
           For.getBody(), For.getInc());
    });
  case Stmt::CXXForRangeStmtClass:
    return Scoped([&] { rangeLoop(cast<CXXForRangeStmt>(S)); });
  case Stmt::ReturnStmtClass:
    return returnStatement(cast<ReturnStmt>(S));
  case Stmt::BreakStmtClass:
  case Stmt::ContinueStmtClass: {
    const auto &Targets = isa<BreakStmt>(S) ? Breaks : Continues;
    HasFailed |= Targets.empty();
    return HasFailed ? void() : jump(Targets.back());
  }
  case Stmt::GotoStmtClass:
    return Code.jump(labelOf(cast<GotoStmt>(S).getLabel()));
  case Stmt::LabelStmtClass:
    Code.place(labelOf(cast<LabelStmt>(S).getDecl()));
    Code.leave(Code.Depth + 1);
    return statement(cast<LabelStmt>(S).getSubStmt());
  case Stmt::CaseStmtClass:
  case Stmt::DefaultStmtClass:
    Code.place(labelOf(&S));
    return statement(cast<SwitchCase>(S).getSubStmt());
  case Stmt::AttributedStmtClass:
    return statement(cast<AttributedStmt>(S).getSubStmt());
  case Stmt::CXXTryStmtClass:
    return tryStatement(cast<CXXTryStmt>(S));
  case Stmt::SEHTryStmtClass:
    HasFailed |= cast<SEHTryStmt>(S).getFinallyHandler() != nullptr;
    return statement(cast<SEHTryStmt>(S).getTryBlock());
  default:
    HasFailed |= !isa<NullStmt, AsmStmt>(S);
  }
}

void Translator::statement(const Stmt *S) {
  const llvm::SaveAndRestore Deeper(Nesting, Nesting + 1);
  HasFailed |= Nesting > MaxNesting;
  if (!S || HasFailed)
    return;
  if (const auto *E = dyn_cast<Expr>(S)) {
    Discarded = E->IgnoreImplicit()->IgnoreParenCasts();
    fullExpression(*E, [&] { value(E); });
  } else {
    const llvm::SaveAndRestore Registers(Code.Free);
    Code.Here = S->getBeginLoc();
    gaps(S, FunctionGaps::Before);
    statementOfKind(*S);
  }
}

} // namespace clang::tidy::d3d12::vm
