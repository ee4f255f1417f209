// The standard library, by what it promises and not by how it is written.

#include "checks/lowering/CallLowering.h"

namespace clang::tidy::d3d12 {

/// Calls that only pass a value on.
std::optional<Operand> CallLowering::utilityCall(CallInfo &C) {
  const Expr &E = *C.Call;
  if (!C.Callee)
    return std::nullopt;
  // IID_PPV_ARGS_Helper, and what a project has in its place.
  const QualType Result = E.getType();
  if (C.Args.size() == 1 && !C.ObjectExpr && Result->isPointerType() &&
      Result->getPointeeType()->isPointerType() &&
      !holdsObjects(C.Args[0].Cell) &&
      !C.ArgExprs[0]->getType()->isArithmeticType() &&
      (Result->getPointeeType()->isVoidPointerType() ||
       C.Name.contains("Cast"))) {
    Operand Address = C.Args[0];
    Address.Resets |=
        isSmart(Address.Address) &&
        isSmartPointer(C.ArgExprs[0]->getType()->getPointeeType());
    return Address;
  }
  const auto *Method = dyn_cast<CXXMethodDecl>(C.Callee);
  if (isa<CXXConstructExpr>(E) && isStatusWrapper(Result) && C.Args.size() == 1)
    return C.Args[0];
  if (isa<CXXConversionDecl>(C.Callee) &&
      isStatusWrapper(C.ObjectExpr->getType()))
    return C.Object;
  if (Method && Method->isTrivial() && C.Args.size() == 1 &&
      !C.Args[0].Resets) {
    if (!isa<CXXConstructExpr>(E))
      store(namesUnknownPlace(*C.ObjectExpr, C.Object) ? NoId : C.This,
            C.Args[0], {&E});
    return isa<CXXConstructExpr>(E) ? C.Args[0] : C.Object;
  }
  if (Method && Method->isTrivial() && C.Args.empty())
    return Operand::number(isa<CXXTemporaryObjectExpr>(E) ? Range::zero()
                                                          : Range::any());
  if (Method || !isStd(C.Callee) || C.Args.empty())
    return std::nullopt;

  Operand First = C.Args[0];
  if (C.Args.size() == 1 && isOneOf(C.Name, {"move", "forward", "as_const"})) {
    First.Moved = E.isXValue();
    return First;
  }
  if (C.Name == "addressof" && First.Cell != NoId)
    return Operand::addressOf(First.Cell, First.Named);
  if (C.Args.size() == 2 && C.Name == "swap") {
    swapCells(First, C.Args[1], E);
    return Operand();
  }
  if (C.Args.size() == 2 && C.Name == "exchange" && First.Cell != NoId) {
    const CellId Old = temporary(Result, Cells[First.Cell].Name);
    emit(Op::Copy, Old, {&E, First.Named}, flagIf(isSmart(Old), Fact::AsMove),
         First.Cell);
    if (isSmart(Old))
      Build.emit(Fact::set(First.Cell, Range::zero(), Fact::Implicit), {&E});
    store(First.Cell, C.Args[1], {&E});
    return Operand{Old, &E};
  }
  return std::nullopt;
}

/// All the ways to ask how much an object holds give the one answer.
std::optional<Operand> CallLowering::sizeOrEmptiness(const CallInfo &C) {
  const bool AsksIfFull =
      C.Name == "has_value" ||
      (isa<CXXConversionDecl>(C.Callee) && C.resultType()->isBooleanType());
  if (!C.Args.empty() ||
      !(AsksIfFull || isOneOf(C.Name, {"size", "length", "empty"})))
    return std::nullopt;
  const Operand Size{
      Where.derived({-6, C.This}, C.This, Context.getSizeType())};
  if (!C.resultType()->isBooleanType())
    return Size;
  const CellId Answer = temporary(Context.BoolTy);
  fork(2, [&](unsigned IsFull) {
    assume(Size, IsFull ? Range::nonZero() : Range::zero(), {C.Call});
    store(Answer, Operand::number(Range::exactly(bool(IsFull) == AsksIfFull)),
          {C.Call});
  });
  return Operand{Answer};
}

std::optional<Operand> CallLowering::containerCall(CallInfo &C) {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(C.Callee);
  if (!Method || !isStd(Method) || C.This == NoId)
    return std::nullopt;
  const Expr &E = *C.Call;
  const StringRef Class = nameOf(Method->getParent());
  const OverloadedOperatorKind Operator = Method->getOverloadedOperator();
  // A standard smart pointer or iterator stands for what it points to.
  if ((Operator == OO_Arrow || (Operator == OO_Star && C.Args.empty()) ||
       (C.Name == "get" && Class.contains("ptr"))) &&
      !isInterfacePointer(E.getType())) {
    const CellId Target = Where.deref(C.This);
    if (Where[Target].Type.isNull())
      Where[Target].Type =
          E.isGLValue() ? E.getType() : E.getType()->getPointeeType();
    return E.isGLValue() ? Operand{Target, &E} : Operand::addressOf(Target, &E);
  }
  if (std::optional<Operand> Result = sizeOrEmptiness(C))
    return Result;

  const QualType Type = Where[C.This].Type;
  const QualType Element = Type.isNull() ? QualType() : elementType(Type);
  if (Element.isNull())
    return std::nullopt;

  if (Operator == OO_Subscript ||
      isOneOf(C.Name, {"at", "front", "back", "top"}))
    return containerElement(C);
  if (C.Name == "data") {
    Operand Address = Operand::addressOf(C.This, C.Object.Named);
    Address.Decayed = true;
    return Address;
  }
  if (isOneOf(C.Name, {"capacity", "count", "contains"}))
    return resultOf(C);

  const bool Adds = C.Name.starts_with("push") || C.Name.contains("emplace") ||
                    C.Name.starts_with("insert");
  if (!Adds && !isOneOf(C.Name, {"clear", "resize", "reserve", "pop_back",
                                 "pop_front", "pop"}))
    return std::nullopt;
  emit(Op::Call, NoId, {&E});
  if (Adds || (C.Name == "resize" && C.Args.size() == 2 &&
               holdsObjects(C.Args[1].Cell)))
    return insertion(C);
  for (const Operand &Arg : C.Args)
    use(Arg, &E, Fact::Retains);
  change(C.This, &E);
  if (C.Name == "clear")
    emit(Op::Destroy, Where.anyElement(C.This, NoId), {&E});
  return Operand();
}

Operand CallLowering::containerElement(const CallInfo &C) {
  const Expr &E = *C.Call;
  const Operand Index = C.Args.empty() ? Operand() : C.Args[0];
  if (isStdArray(Where[C.This].Type) && Index.Value.isExact())
    return Operand{Where.child(C.This, {Step::Index, nullptr, Index.Value.Low}),
                   &E};
  const Operand Key =
      C.Args.empty() || Index.Cell == NoId
          ? Operand{Where.derived(
                {-3, C.This, int64_t(C.Name.size()), Index.Value.Low}, {},
                Context.IntTy)}
          : Index;
  // A map keeps the key that it is asked for, and may own its reference.
  if (C.Callee->getOverloadedOperator() == OO_Subscript &&
      holdsObjects(Index.Cell))
    stash(NoId, Index, &E);
  else
    use(Index, &E, Fact::OnlyCompares);
  const bool Repeatable =
      C.Args.empty() || Index.Value.isExact() ||
      (Index.Cell != NoId && Cells[Index.Cell].Where != Home::Temporary);
  const CellId Item = Where.anyElement(C.This, Repeatable ? Key.Cell : NoId);
  if (!Repeatable)
    change(Item, &E);
  return Operand{Item, &E};
}

/// A set or map may refuse an element, if the code asks whether it did. The
/// result is then the answer.
Operand CallLowering::insertion(const CallInfo &C) {
  const QualType Element = elementType(Where[C.This].Type);
  const bool HoldsSmart = isSmartPointer(Element);
  const CellId Answer = C.AskedIfInserted && C.Name != "insert_or_assign"
                            ? temporary(Context.BoolTy)
                            : NoId;
  fork(Answer == NoId ? 1 : 2, [&](unsigned Refuses) {
    for (const Operand &Arg : C.Args)
      if (Refuses && holdsObjects(Arg.Cell) && !isSmart(Arg.Cell))
        store(temporary(Where[Arg.Cell].Type), Arg, {C.Call});
      else if (Refuses || (HoldsSmart && !isSmart(Arg.Cell)))
        use(Arg, C.Call, flagIf(!Refuses, Fact::Retains));
      // Which part of an element its constructor gives it to is not known.
      else if (holdsObjects(Arg.Cell) && !HoldsSmart && Element->isRecordType())
        stash(NoId, Arg, C.Call);
      else
        stash(Where.anyElement(C.This, NoId), Arg, C.Call);
    if (Answer != NoId)
      store(Answer, Operand::number(Range::exactly(!Refuses)), {C.Call});
  });
  change(C.This, C.Call);
  return {Answer};
}

/// Anything else may keep what it is given, but runs none of the user's code.
Operand CallLowering::libraryCall(CallInfo &C) {
  const auto *Method = dyn_cast<CXXMethodDecl>(C.Callee);
  const StringRef Class = Method ? nameOf(Method->getParent()) : "";
  const bool OnlyReads =
      containsAny(Class, {"string", "stream", "_error", "exception"}) ||
      (isa<CXXOperatorCallExpr>(C.Call) && !Method) ||
      isOneOf(C.Name, {"find", "count", "erase", "remove", "min", "max", "copy",
                       "copy_n", "size"});
  emit(Op::Call, NoId, {C.Call});
  for (const auto &[Arg, Type] : llvm::zip(C.Args, C.Types)) {
    const bool Writable = !Type.isNull() && Type->isLValueReferenceType() &&
                          !Type->getPointeeType().isConstQualified();
    // A forwarding reference binds as writable, and is not written.
    if (Writable && !holdsObjects(Arg.Cell) && !C.Name.starts_with("make_"))
      reach(Arg.Cell, C.Call);
    // An algorithm gets at every element of a range of pointers.
    if (!OnlyReads && !Type.isNull() && Type->isPointerType() &&
        isInterfacePointer(Type->getPointeeType()))
      if (CellId First = Arg.Address != NoId ? Arg.Address : Arg.Cell;
          First != NoId) {
        while (Where[First].How.Kind == Step::Index ||
               Where[First].How.Kind == Step::AnyIndex)
          First = Where[First].Parent;
        emit(Op::Escape, Where.anyElement(First, NoId), {C.Call});
      }
    if (OnlyReads && Arg.Address == NoId)
      use(Arg, C.Call,
          flagIf(!Arg.View && holdsObjects(Arg.Cell), Fact::OnlyCompares));
    else if (isOneOf(C.Name, {"ref", "tie"}))
      expose(Arg.Cell, C.Call);
    else
      stash(NoId, Arg, C.Call);
  }
  // An iterator can reach every element.
  if (Method && C.This != NoId &&
      (!Method->isConst() || C.Name.contains("begin") || C.Name == "find")) {
    Out.Reached.push_back(C.This);
    change(C.This, C.Call);
  }
  if (C.Name.starts_with("wait") || C.Name.starts_with("sleep") ||
      C.Name == "join" || Class.contains("future") ||
      C.Callee->getOverloadedOperator() == OO_Call || C.Name == "invoke")
    emit(Op::Wait, NoId, {C.Call}, Fact::Perhaps);
  return resultOf(C);
}

} // namespace clang::tidy::d3d12
