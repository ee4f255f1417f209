// Statements and their scopes.

#include "checks/translation/Translator.h"
#include "clang/AST/ASTLambda.h"
#include "llvm/Support/SaveAndRestore.h"
#include <set>

namespace clang::tidy::d3d12::gpu {

bool Translator::translate(const FunctionDecl &Definition) {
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
    Home.Traits = Trait::Parameter;
    Locals[Parameter] = Home.Index;
    Code.emit(Op::Store, Home.Dest, Next++);
  }
}

bool Translator::gaps(const Stmt *S, FunctionGaps::Placement Where) {
  const ArrayRef<Gap> Here = Gaps ? Gaps->at(S, Where) : ArrayRef<Gap>();
  for (const Gap &Each : Here) {
    std::set<StringRef> Changed;
    for (const auto &Word : Each.Names)
      if (Word.getValue() == Touch::Takes ||
          Each.Writes.contains(Word.getKey()))
        Changed.insert(Word.getKey());
    for (const StringRef Word : Changed)
      Code.emit(Op::Gap).Label = hashOf(Word);
    Code.emit(Op::Gap);
  }
  return !Here.empty();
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
      if (const VarDecl *Holder = Each->getHoldingVar())
        variable(*Holder, IsBroken);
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
                labelOf(Case), Next);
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
  Breaks.pop_back();
  Continues.pop_back();
}

void Translator::returnStatement(const ReturnStmt &S) {
  Register Result = NoRegister;
  if (const Expr *E = S.getRetValue(); E && !Types.isScalar(ResultType))
    initialize(E, ResultRegister, ResultType);
  else if (E)
    Result = value(E);
  Code.Here = S.getBeginLoc();
  Code.leave(0);
  Code.emit(Op::Return, Result);
}

void Translator::statement(const Stmt *S) {
  const llvm::SaveAndRestore Deeper(Nesting, Nesting + 1);
  HasFailed |= Nesting > MaxNesting;
  if (!S || HasFailed)
    return;
  if (const auto *E = dyn_cast<Expr>(S)) {
    fullExpression(*E, [&] { value(E); });
    return (void)gaps(S, FunctionGaps::After);
  }
  const llvm::SaveAndRestore Registers(Code.Free);
  Code.Here = S->getBeginLoc();
  gaps(S, FunctionGaps::Before);
  if (const auto *Block = dyn_cast<CompoundStmt>(S)) {
    inScope(Block->getRBracLoc(), [&] {
      for (const Stmt *Each : Block->body())
        statement(Each);
    });
  } else if (const auto *Declarations = dyn_cast<DeclStmt>(S)) {
    const bool IsBroken = gaps(S, FunctionGaps::Instead);
    for (const Decl *D : Declarations->decls())
      if (const auto *Var = dyn_cast<VarDecl>(D))
        variable(*Var, IsBroken);
  } else if (const auto *If = dyn_cast<IfStmt>(S)) {
    inScope(S->getEndLoc(), [&] { ifStatement(*If); });
  } else if (const auto *Switch = dyn_cast<SwitchStmt>(S)) {
    inScope(S->getEndLoc(), [&] { switchStatement(*Switch); });
  } else if (const auto *While = dyn_cast<WhileStmt>(S)) {
    loop(While->getConditionVariableDeclStmt(), While->getCond(), nullptr,
         While->getBody(), nullptr);
  } else if (const auto *Do = dyn_cast<DoStmt>(S)) {
    loop(nullptr, Do->getCond(), nullptr, Do->getBody(), nullptr,
         /*TestsFirst=*/false);
  } else if (const auto *For = dyn_cast<ForStmt>(S)) {
    inScope(S->getEndLoc(), [&] {
      statement(For->getInit());
      loop(For->getConditionVariableDeclStmt(), For->getCond(), nullptr,
           For->getBody(), For->getInc());
    });
  } else if (const auto *Range = dyn_cast<CXXForRangeStmt>(S)) {
    HasFailed |= !Range->getCond();
    inScope(S->getEndLoc(), [&] {
      for (const Stmt *Each : std::initializer_list<const Stmt *>{
               Range->getInit(), Range->getRangeStmt(), Range->getBeginStmt(),
               Range->getEndStmt()})
        statement(Each);
      loop(nullptr, Range->getCond(), Range->getLoopVarStmt(), Range->getBody(),
           Range->getInc());
    });
  } else if (const auto *Return = dyn_cast<ReturnStmt>(S)) {
    returnStatement(*Return);
  } else if (isa<BreakStmt>(S) && !Breaks.empty()) {
    jump(Breaks.back());
  } else if (isa<ContinueStmt>(S) && !Continues.empty()) {
    jump(Continues.back());
  } else if (const auto *Goto = dyn_cast<GotoStmt>(S)) {
    Code.jump(labelOf(Goto->getLabel()));
  } else if (const auto *Named = dyn_cast<LabelStmt>(S)) {
    Code.place(labelOf(Named->getDecl()));
    Code.leave(Code.Depth + 1);
    statement(Named->getSubStmt());
  } else if (const auto *Case = dyn_cast<SwitchCase>(S)) {
    Code.place(labelOf(Case));
    statement(Case->getSubStmt());
  } else if (const auto *Marked = dyn_cast<AttributedStmt>(S)) {
    statement(Marked->getSubStmt());
  } else if (const auto *Try = dyn_cast<CXXTryStmt>(S)) {
    statement(Try->getTryBlock());
  } else if (const auto *Guarded = dyn_cast<SEHTryStmt>(S);
             Guarded && !Guarded->getFinallyHandler()) {
    statement(Guarded->getTryBlock());
  } else {
    HasFailed |= !isa<NullStmt, AsmStmt>(S);
  }
  gaps(S, FunctionGaps::After);
}

} // namespace clang::tidy::d3d12::gpu
