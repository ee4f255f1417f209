// A smart pointer is a cell that releases by itself.

#include "checks/lowering/CallLowering.h"

namespace clang::tidy::d3d12 {

std::optional<Operand> CallLowering::smartCall(CallInfo &C) {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(C.Callee);
  const Expr &E = *C.Call;
  // WRL's operator& gives a proxy, which stands for the address.
  if (Method && C.Object.Address != NoId && isSmart(C.Object.Address) &&
      !C.ObjectExpr->getType()->isPointerType())
    return C.Object;
  if (isa<CXXConstructExpr>(E) && C.Args.size() == 1 && C.Args[0].Resets)
    return C.Args[0];
  if (!Method || !Method->isImplicitObjectMemberFunction())
    return std::nullopt;
  QualType Class = E.getType();
  if (!isa<CXXConstructExpr>(E)) {
    Class = C.ObjectExpr->IgnoreParenImpCasts()->getType();
    if (Class->isPointerType())
      Class = Class->getPointeeType();
  }
  if (!isSmartPointer(Class))
    return std::nullopt;

  CellId Self = C.This;
  if (!isSmart(Self)) {
    // A new one, or one in storage that has no cell.
    const CellId Fresh = temporary(Class.getUnqualifiedType());
    if (isa<CXXConstructExpr>(E)) {
      Self = Fresh;
      Cells[Self].Origin = C.Args.empty() || C.Args[0].Cell == NoId;
    } else {
      Self = unnamed(Class, &E);
    }
  }

  SmartOp Kind = smartOp(Class, *Method);
  // _com_ptr_t says in a second argument whether to add a reference.
  if ((Kind == SmartOp::Share || Kind == SmartOp::Adopt) &&
      C.Args.size() == 2 && C.ArgExprs[1]->getType()->isBooleanType())
    Kind = !C.Args[1].Value.isExact() ? SmartOp::Unknown
           : C.Args[1].Value.isZero() ? SmartOp::Adopt
                                      : SmartOp::Share;
  return applySmartOp(C, Self, Kind);
}

Operand CallLowering::applySmartOp(CallInfo &C, CellId Self, SmartOp Kind) {
  const Expr &E = *C.Call;
  const Operand Whole{Self, C.Object.Named};
  const Site S{&E, C.Object.Named};
  switch (Kind) {
  case SmartOp::Get:
    return Operand{Self, &E};
  case SmartOp::Test:
    if (!C.Discarded && E.getType()->isBooleanType()) {
      const CellId Truth = temporary(E.getType());
      fork(2, [&](unsigned IsNull) {
        assume(Whole, IsNull ? Range::zero() : Range::nonZero(), S);
        store(Truth, Operand::number(Range::exactly(!IsNull)), S);
      });
      return Operand{Truth};
    }
    return Whole;
  case SmartOp::Address:
  case SmartOp::OwnAddress:
  case SmartOp::ResetAddress: {
    Operand Address = Operand::addressOf(Self, C.Object.Named);
    Address.Resets = Kind == SmartOp::ResetAddress;
    return Address;
  }
  case SmartOp::Share:
  case SmartOp::Adopt:
    assignSmart(Self,
                C.Args.empty() ? Operand::number(Range::zero()) : C.Args[0], E,
                Kind == SmartOp::Adopt);
    return Operand{Self, isa<CXXConstructExpr>(E) ? &E : C.Object.Named};
  case SmartOp::Detach: {
    const CellId Raw = temporary(E.getType(), Cells[Self].Name);
    emit(Op::Copy, Raw, S, Fact::AsMove, Self);
    Build.emit(Fact::set(Self, Range::zero(), Fact::Implicit), S);
    return Operand{Raw, &E};
  }
  case SmartOp::Reset:
    emit(Op::Reset, Self, S);
    return Operand();
  case SmartOp::Swap:
    if (C.Args.size() != 1)
      break;
    swapCells(Whole, C.Args[0], E);
    return Operand();
  case SmartOp::CopyTo:
  case SmartOp::Query:
    return copyOrQuery(C, Self, Kind);
  case SmartOp::Unknown:
    break;
  }
  return unknownSmartCall(C, Self);
}

Operand CallLowering::copyOrQuery(CallInfo &C, CellId Self, SmartOp Kind) {
  const Expr &E = *C.Call;
  const Operand Whole{Self, C.Object.Named};
  const Site S{&E, C.Object.Named};
  use(Whole, &E,
      Fact::Retains | flagIf(Kind == SmartOp::Query, Fact::Dereferences));
  emit(Op::Call, NoId, S);
  if (C.Args.empty())
    return unknown(E);
  const Operand &Last = C.Args.back();
  const CellId Target = isSmart(Last.Cell) ? Last.Cell : addressed(Last, &E);
  if (Target == NoId)
    return Operand();
  if (isSmart(Target) && !Last.Resets &&
      (Last.Address == NoId || C.Name == "As"))
    emit(Op::Reset, Target, S);
  C.Queried = Self;
  return fillAll(C,
                 Fill{Target, Last.Named,
                      flagIf(Kind == SmartOp::CopyTo, Fact::MayBeNull), false});
}

Operand CallLowering::unknownSmartCall(const CallInfo &C, CellId Self) {
  const Expr &E = *C.Call;
  const Operand Whole{Self, C.Object.Named};
  const Site S{&E, C.Object.Named};
  for (const Operand &Arg : C.Args) {
    emit(Op::Escape, Arg.Cell, S);
    expose(Arg.Address, &E);
  }
  emit(Op::Call, NoId, S);
  if (cast<CXXMethodDecl>(C.Callee)->isConst()) {
    use(Whole, &E, Fact::Retains);
  } else {
    emit(Op::Escape, Self, S);
    change(Self, &E);
  }
  return isa<CXXConstructExpr>(E) ? Operand{Self, &E} : unknown(E);
}

} // namespace clang::tidy::d3d12
