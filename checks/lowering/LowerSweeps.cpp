// Containers in a driver. It follows the runs in which a container is given one
// element, so a loop over it makes one turn or none, and each turn is known to
// be of the same element.

#include "checks/lowering/Lowering.h"
#include "checks/model/SmartPointers.h"
#include "checks/model/Types.h"

namespace clang::tidy::d3d12 {

/// NoId unless \p Container is a standard one whose elements may own.
CellId Lowering::onlyElement(CellId Container) {
  const QualType Type = Container == NoId ? QualType() : Where[Container].Type;
  if (!Out.IsDriver || Type.isNull() || fixedLength(Type) ||
      !Type->isRecordType() || !isInterfacePointer(elementType(Type)))
    return NoId;
  const auto *Alias = Type->getAsRecordDecl()
                          ->lookup(&Context.Idents.get("value_type"))
                          .find_first<TypedefNameDecl>();
  return Alias ? Where.onlyElement(
                     Container, Alias->getUnderlyingType().getCanonicalType())
               : NoId;
}

CellId Lowering::countOf(CellId Container) {
  return Where.derived({-6, Container}, Container, Context.IntTy);
}

void Lowering::sweep(CellId Container, const Stmt &Loop, const Stmt *Body) {
  fork(2, [&](unsigned HasElement) {
    assume({countOf(Container)}, Range::exactly(HasElement), {&Loop});
    if (!HasElement)
      return;
    const BlockId After = Build.newBlock();
    loopBody(Body, After, Build.newBlock());
    Build.fallInto(After);
  });
}

/// The container that \p E is a call of one of \p Methods on.
static const Expr *containerOf(const Expr *E,
                               std::initializer_list<StringRef> Methods) {
  const auto *Call = dyn_cast_or_null<CXXMemberCallExpr>(
      E ? E->IgnoreUnlessSpelledInSource()->IgnoreParenCasts() : nullptr);
  return Call && isOneOf(calleeName(Call), Methods)
             ? Call->getImplicitObjectArgument()->IgnoreParenImpCasts()
             : nullptr;
}

bool Lowering::sweepByIndex(const ForStmt &S) {
  const auto *Init = dyn_cast_or_null<DeclStmt>(S.getInit());
  const auto *Counter = dyn_cast_or_null<VarDecl>(
      Out.IsDriver && Init && Init->isSingleDecl() ? Init->getSingleDecl()
                                                   : nullptr);
  if (!Counter || !Counter->getInit() || !S.getCond() || !S.getInc())
    return false;
  const Expr *Range = containerOf(Counter->getInit(), {"begin", "cbegin"});
  const auto *First =
      dyn_cast<IntegerLiteral>(Counter->getInit()->IgnoreParenCasts());
  if (const auto *Test = dyn_cast<BinaryOperator>(S.getCond());
      Test && First && First->getValue().isZero() &&
      Test->getLHS()->IgnoreParenCasts()->getReferencedDeclOfCallee() ==
          Counter)
    Range = containerOf(Test->getRHS(), {"size"});
  if (!isa_and_nonnull<DeclRefExpr, MemberExpr>(Range))
    return false;
  const CellId Container = value(Range).Cell;
  if (onlyElement(Container) == NoId)
    return false;
  const uint32_t Outer = Scope;
  pushLocal(Context.IntTy);
  const CellId Position = Where.declare(*Counter, depthOf(Scope));
  change(Position, &S);
  Sweeps[Position] = Container;
  sweep(Container, S, S.getBody());
  Sweeps.erase(Position);
  closeScope(Outer, S.getEndLoc());
  return true;
}

bool Lowering::sweepByRange(const CXXForRangeStmt &S, CellId Container) {
  const CellId Element = onlyElement(Container);
  if (Element == NoId)
    return false;
  const VarDecl &Var = *S.getLoopVariable();
  const uint32_t Outer = Scope;
  if (Var.getType()->isPointerType()) {
    pushLocal(Var.getType());
    store(Where.declare(Var, depthOf(Scope)), {Element}, {S.getRangeInit()});
  } else {
    Where.bind(Var, Element);
  }
  sweep(Container, S, S.getBody());
  closeScope(Outer, S.getEndLoc());
  return true;
}

/// Returns the cell that is to get the pointer.
CellId Lowering::addOnlyElement(CellId Container, const Expr &At) {
  assume({countOf(Container)}, Range::zero(), {&At});
  CellId Element = onlyElement(Container);
  if (const RecordDecl *Pair = Where[Element].Type->getAsRecordDecl())
    for (const FieldDecl *Field : Pair->fields())
      if (nameOf(Field) == "second")
        Element = Where.field(Element, *Field);
  emit(Op::Forget, Element, {&At}, Implicit);
  return Element;
}

/// To write to an element changes its container, but not its length.
void Lowering::noteOnlyElement(CellId Written, const Expr &At) {
  if (Where[Written].How.Member)
    Written = Where[Written].Parent;
  Build.emit(Fact::set(countOf(Where[Written].Parent), Range::exactly(1)),
             {&At});
}

std::optional<Operand> Lowering::sweptCall(const CallInfo &C) {
  if (!Out.IsDriver || !isStd(C.Callee) || C.This == NoId)
    return std::nullopt;
  const Expr &E = *C.Call;
  const OverloadedOperatorKind Operator = C.Callee->getOverloadedOperator();
  if (Sweeps.contains(C.This) &&
      (Operator == OO_Arrow || Operator == OO_Star)) {
    const CellId Element = onlyElement(Sweeps[C.This]);
    return Operator == OO_Star ? Operand{Element, &E}
                               : Operand::addressOf(Element, &E);
  }
  const CellId Element = onlyElement(C.This);
  if (Element == NoId ||
      isOneOf(C.Name, {"size", "empty", "count", "contains"}))
    return std::nullopt;
  const bool IsMap = !holdsObjects(Element);
  if (Operator == OO_Subscript && !IsMap && C.Args[0].Cell != NoId &&
      Sweeps.contains(C.Args[0].Cell) && Sweeps[C.Args[0].Cell] == C.This)
    return Operand{Element, &E};
  if (Operator == OO_Subscript && IsMap && Assigned == &E)
    return Operand{addOnlyElement(C.This, E), &E};
  if (C.Discarded && C.Args.size() == 1U + IsMap &&
      holdsObjects(C.Args.back().Cell) &&
      isOneOf(C.Name, {"push_back", "emplace_back", "insert", "emplace"})) {
    store(addOnlyElement(C.This, E), C.Args.back(), {&E});
    noteOnlyElement(Element, E);
    return Operand();
  }
  if (C.Name == "clear") {
    change(C.This, &E);
    Build.emit(Fact::set(countOf(C.This), Range::zero()), {&E});
    return Operand();
  }
  change(C.This, &E);
  return std::nullopt;
}

} // namespace clang::tidy::d3d12
