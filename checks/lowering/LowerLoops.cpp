// Loops. One over a short array of pointers is unrolled, so that each element
// is followed by itself.

#include "checks/lowering/Lowering.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::d3d12 {

/// The most copies made of one statement, counting nested loops.
static constexpr uint64_t MaxCopies = 16;

static std::optional<int64_t> constantBound(const Expr *E,
                                            ASTContext &Context) {
  Expr::EvalResult Result;
  if (!E || E->isValueDependent())
    return std::nullopt;
  if (E->EvaluateAsInt(Result, Context))
    return Result.Val.getInt().tryExtValue();
  const auto *Size = dyn_cast<CXXMemberCallExpr>(E->IgnoreParenCasts());
  if (Size && nameOf(Size->getMethodDecl()) == "size")
    return fixedLength(Size->getObjectType());
  return std::nullopt;
}

void Lowering::loopBody(const Stmt *Body, BlockId Break, BlockId Continue) {
  const ScopeId Outer = Scope.Current;
  Continues.push_back({Continue, Scope.Current});
  Breaks.push_back({Break, Scope.Current});
  statement(Body);
  Breaks.pop_back();
  Continues.pop_back();
  closeScope(Outer, Body->getEndLoc());
  Build.fallInto(Continue);
}

/// Which turns a loop makes is not known here, so a wait in any of them may
/// have been the last thing. The machine follows the turns.
void Lowering::doubtWaitsSince(size_t Before, const Stmt &Loop) {
  if (Build.waits() != Before)
    emit(Op::Wait, NoId, {&Loop}, Fact::Perhaps);
}

static bool names(const Expr *E, const VarDecl &Var) {
  const auto *Ref = dyn_cast<DeclRefExpr>(E->IgnoreParenImpCasts());
  return Ref && Ref->getDecl() == &Var;
}

static bool holdsReferences(QualType T, unsigned Depth = 2) {
  if (isInterfacePointer(T) || isSmartPointer(T) || isHandle(T))
    return true;
  const RecordDecl *Record = T->getAsRecordDecl();
  return Depth && Record && !isApiStruct(T) &&
         llvm::any_of(Record->fields(), [&](const FieldDecl *Field) {
           return holdsReferences(Field->getType(), Depth - 1);
         });
}

namespace {
/// What a loop's body does with the loop's counter.
struct CounterUse {
  const VarDecl *Counter;
  bool IndexesReferences = false;
  bool PreventsCopies = false;

  void visit(const Stmt *S) {
    if (!S)
      return;
    const auto *Cast = dyn_cast<ImplicitCastExpr>(S);
    if (Counter && Cast && Cast->getCastKind() == CK_LValueToRValue &&
        names(Cast, *Counter))
      return;
    const auto *Ref = dyn_cast<DeclRefExpr>(S);
    PreventsCopies |= isa<LabelStmt>(S) || (Ref && Ref->getDecl() == Counter);
    const Expr *Index = nullptr;
    if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(S))
      Index = Subscript->getIdx();
    else if (const auto *Call = dyn_cast<CXXOperatorCallExpr>(S);
             Call && Call->getOperator() == OO_Subscript &&
             Call->getNumArgs() == 2)
      Index = Call->getArg(1);
    IndexesReferences |= Counter && Index && names(Index, *Counter) &&
                         holdsReferences(cast<Expr>(S)->getType());
    for (const Stmt *Child : S->children())
      visit(Child);
  }
};
} // namespace

std::optional<Lowering::Count> Lowering::countOf(const Stmt *Init,
                                                 const Expr *Condition,
                                                 const Expr *Increment,
                                                 const Stmt *Body) const {
  const auto *Test = dyn_cast_or_null<BinaryOperator>(Condition);
  while (Test && Test->getOpcode() == BO_LAnd)
    Test = dyn_cast<BinaryOperator>(Test->getLHS()->IgnoreParens());
  const auto *Next = dyn_cast_or_null<UnaryOperator>(Increment);
  const auto *Counter =
      Next && Next->isIncrementOp()
          ? dyn_cast_or_null<VarDecl>(
                Next->getSubExpr()->getReferencedDeclOfCallee())
          : nullptr;
  if (!Counter || !Counter->isLocalVarDecl() ||
      !Counter->getType()->isIntegerType() || !Test ||
      Test->getOpcode() != BO_LT || !names(Test->getLHS(), *Counter))
    return std::nullopt;
  CounterUse Use{Counter};
  Use.visit(Body);
  Use.visit(Condition);
  if (Use.PreventsCopies)
    return std::nullopt;
  const auto *Assign = dyn_cast_or_null<BinaryOperator>(Init);
  const auto *Declared = dyn_cast_or_null<DeclStmt>(Init);
  const Expr *First = Declared && llvm::is_contained(Declared->decls(), Counter)
                          ? Counter->getInit()
                      : Assign && Assign->getOpcode() == BO_Assign &&
                              names(Assign->getLHS(), *Counter)
                          ? Assign->getRHS()
                          : nullptr;
  return Count{Counter, constantBound(First, Context), Test->getRHS(),
               Test != Condition};
}

/// A loop makes a turn just if its bound is above its start.
void Lowering::relateBound(const Count &Loop, bool GoesOn) {
  const Expr *Bound = Loop.Bound->IgnoreParenImpCasts();
  if (!Loop.First || (Loop.MayStopSooner && !GoesOn) ||
      !isa<DeclRefExpr, MemberExpr>(Bound) || Bound->HasSideEffects(Context) ||
      constant(*Bound))
    return;
  if (GoesOn)
    return assume(value(Bound), Range::atLeast(*Loop.First + 1), {Bound});
  fork(2, [&](unsigned HasTurned) {
    assume({Where.variable(*Loop.Counter)},
           HasTurned ? Range::atLeast(*Loop.First + 1)
                     : Range::exactly(*Loop.First),
           {Bound});
    if (!HasTurned)
      assume(value(Bound), Range::atMost(*Loop.First), {Bound});
  });
}

bool Lowering::isBoundOf(const Expr &Counter, const Expr &Bound) const {
  const Expr *Known =
      Bounds.lookup(Counter.IgnoreParenImpCasts()->getReferencedDeclOfCallee());
  if (!Known)
    return false;
  llvm::FoldingSetNodeID A, B;
  Known->IgnoreParenImpCasts()->Profile(A, Context, /*Canonical=*/true);
  Bound.IgnoreParenImpCasts()->Profile(B, Context, /*Canonical=*/true);
  return A == B;
}

void Lowering::loop(const Stmt *Init, const VarDecl *Var, const Expr *Condition,
                    const Expr *Increment, const Stmt *Body, bool TestsFirst) {
  const ScopeId Outer = Scope.Current;
  statement(Init);
  const BlockId Head = Build.newBlock(), After = Build.newBlock();
  const size_t Waits = Build.waits();
  Build.fallInto(Head);
  const ScopeId AtHead = Scope.Current;
  if (Var)
    declare(*Var);
  const std::optional<Count> Counted =
      countOf(Init, Condition, Increment, Body);
  if (Counted) {
    const BlockId Inside = Build.newBlock(), Done = Build.newBlock();
    fullCondition(Condition, Inside, Done);
    Build.start(Done);
    relateBound(*Counted, /*GoesOn=*/false);
    Build.edge(After);
    Build.start(Inside);
    relateBound(*Counted, /*GoesOn=*/true);
    Bounds[Counted->Counter] = Counted->Bound;
  } else if (TestsFirst && Condition) {
    const BlockId Inside = Build.newBlock();
    fullCondition(Condition, Inside, After);
    Build.start(Inside);
  }
  loopBody(Body, After, Build.newBlock());
  if (Counted && Counted->First)
    Build.emit(Fact::set(Where.variable(*Counted->Counter),
                         Range::atLeast(*Counted->First + 1)),
               {Increment});
  else if (Increment)
    fullExpression(Increment);
  unwindTo(AtHead, {nullptr, nullptr, Body->getEndLoc()});
  if (TestsFirst)
    Build.edge(Head);
  else if (constantBound(Condition, Context) == 0)
    Build.edge(After);
  else
    fullCondition(Condition, Head, After);
  Build.start(After);
  if (TestsFirst || constantBound(Condition, Context) != 0)
    doubtWaitsSince(Waits, *Body);
  closeScope(Outer, Body->getEndLoc());
}

bool Lowering::unroll(const ForStmt &S) {
  const auto *Init = dyn_cast_or_null<DeclStmt>(S.getInit());
  const auto *Counter = Init && Init->isSingleDecl()
                            ? dyn_cast<VarDecl>(Init->getSingleDecl())
                            : nullptr;
  const auto *Test = dyn_cast_or_null<BinaryOperator>(S.getCond());
  const auto *Next = dyn_cast_or_null<UnaryOperator>(S.getInc());
  if (!Counter || !Test || !Next || !Next->isIncrementOp() ||
      !names(Next->getSubExpr(), *Counter) ||
      !names(Test->getLHS(), *Counter) ||
      (Test->getOpcode() != BO_LT && Test->getOpcode() != BO_NE))
    return false;
  const auto First = constantBound(Counter->getInit(), Context);
  const auto End = constantBound(Test->getRHS(), Context);
  if (!First || !End || *First < 0 || *End <= *First ||
      uint64_t(*End - *First) > MaxCopies / Copies)
    return false;
  CounterUse Use{Counter};
  Use.visit(S.getBody());
  if (!Use.IndexesReferences || Use.PreventsCopies)
    return false;

  const llvm::SaveAndRestore Outer(Copies, Copies * (*End - *First));
  const BlockId After = Build.newBlock();
  for (int64_t Index = *First; Index != *End; ++Index) {
    Counters[Counter] = Index;
    loopBody(S.getBody(), After, Build.newBlock());
  }
  Build.fallInto(After);
  return true;
}

void Lowering::rangeLoop(const CXXForRangeStmt &S) {
  const ScopeId Outer = Scope.Current;
  statement(S.getInit());
  const Expr *Source = S.getRangeInit();
  const VarDecl &Var = *S.getLoopVariable();
  const CellId Container = value(Source).Cell;
  HasTemporaries = false;
  const QualType Element = elementType(Source->getType());
  const bool Follows =
      Container != NoId && !Element.isNull() &&
      (Context.hasSameUnqualifiedType(Element,
                                      Var.getType().getNonReferenceType()) ||
       (isInterfacePointer(Element) && isInterfacePointer(Var.getType())));
  if (!Follows && Container != NoId) {
    Build.emit({Op::Escape, Container}, {Source}, GraphBuilder::Parts);
    if (holdsReferences(Var.getType().getNonReferenceType()))
      reach(Container, Source);
  }
  // Temporaries in the range live as long as the loop.
  Scope.push(Context.IntTy);
  extendTemporaries(Source);

  // A pointer that the body only reads is as good as the element itself.
  CounterUse Use{Var.getType()->isPointerType() ? &Var : nullptr};
  Use.visit(S.getBody());
  const size_t Waits = Build.waits();
  const BlockId After = Build.newBlock();
  auto Iterate = [&](CellId Item) {
    const ScopeId Before = Scope.Current;
    const Site At{Source, Source, Var.getLocation()};
    if (Item != NoId &&
        (Var.getType()->isReferenceType() ||
         (Var.getType()->isPointerType() && !Use.PreventsCopies))) {
      Where.bind(Var, Item);
    } else {
      const uint32_t Depth = Scope.push(Var.getType());
      const CellId Id = Where.declare(Var, Depth);
      if (Item == NoId)
        change(Id, Source);
      else if (isSmart(Id))
        assignSmart(Id, {Item, Source}, *Source, /*Adopt=*/false);
      else
        store(Id, {Item, Source}, At);
    }
    const BlockId Leave = Build.newBlock(), Next = Build.newBlock();
    loopBody(S.getBody(), Leave, Build.newBlock());
    for (BlockId To : {Next, After}) {
      unwindTo(Before, {nullptr, nullptr, S.getEndLoc()}, Fact::Implicit);
      Build.edge(To);
      Build.start(To == Next ? Leave : Next);
    }
    Scope.Current = Before;
  };

  const uint64_t Length = fixedLength(Source->getType()).value_or(0);
  if (Follows && Length && Length <= MaxCopies / Copies &&
      holdsReferences(Element) && !Use.PreventsCopies) {
    const llvm::SaveAndRestore Restore(Copies, Copies * Length);
    for (uint64_t Index = 0; Index != Length; ++Index)
      Iterate(Where.child(Container, {Step::Index, nullptr, int64_t(Index)}));
    Build.edge(After);
  } else {
    const BlockId Head = Build.newBlock();
    Build.fallInto(Head);
    Build.edge(After);
    Build.fallInto(Build.newBlock());
    const CellId Position = temporary(Context.IntTy);
    Build.emit({Op::Set, Position}, {Source});
    Iterate(Follows ? Where.anyElement(Container, Position) : NoId);
    Build.edge(Head);
  }
  Build.start(After);
  doubtWaitsSince(Waits, S);
  closeScope(Outer, S.getEndLoc());
}

} // namespace clang::tidy::d3d12
