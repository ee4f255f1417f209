// COM's smart pointers and the standard ones.

#include "checks/model/SmartPointers.h"
#include "checks/translation/Translator.h"

namespace clang::tidy::d3d12::vm {

Instruction &Translator::smart(SmartStep Step, const Operand &Pointer,
                               Register Value) {
  const RecordDecl *Interface = smartPointee(Pointer.Type);
  const Name Class = Names.classKey(
      Interface ? typeOf(*Interface) : typeArguments(Pointer.Type).front());
  Instruction &New = Code.define(Op::Smart, Pointer.Value, Value);
  New.Detail = uint8_t(Step);
  New.Label = Class;
  New.Traits = Interface || isUniqueReference(Pointer.Type) ? Trait::Counted
                                                            : Trait::None;
  return New;
}

void Translator::assignSmart(const Operand &To, ArrayRef<Operand> From,
                             const CXXMethodDecl *By) {
  const Operand &Source = From.front();
  if (Types.isSmart(Source.Type) && From.size() == 1) {
    if (Source.IsMoved)
      smart(SmartStep::Adopt, To, smart(SmartStep::Detach, Source).Dest);
    else
      smart(SmartStep::Share, To, scalar(Source));
    return;
  }
  const bool IsCom = Types.of(To.Type) == Shape::ComPointer;
  const SmartOp Does = !IsCom                       ? SmartOp::Adopt
                       : By                         ? smartOp(To.Type, *By)
                       : wellKnownSpelling(To.Type) ? SmartOp::Share
                                                    : SmartOp::Unknown;
  if (Types.isScalar(Source.Type) &&
      (Does == SmartOp::Share || Does == SmartOp::Adopt) &&
      (From.size() == 1 || (IsCom && Does == SmartOp::Adopt)))
    smart(Does == SmartOp::Share ? SmartStep::Share : SmartStep::Adopt, To,
          scalar(Source))
        .Traits |= Does == SmartOp::Adopt ? Trait::Takes : Trait::None;
  else
    libraryCall({nullptr, "", To, SmallVector<Operand, 4>(From)});
}

/// A new reference to the same object, in the last argument or the result.
std::optional<Register> Translator::smartQuery(const Invocation &C) {
  const Register Object = Code.load(C.Object->Value);
  if (C.Into && Types.isSmart(C.Result)) {
    Code.emit(Op::Zero, C.Into);
    smart(SmartStep::Share, {C.Into, C.Result}, Object);
    return C.Into;
  }
  if (C.Arguments.empty())
    return std::nullopt;
  const Operand &Last = C.Arguments.back();
  const bool IsSmart = Types.isSmart(Last.Type);
  const Register Address = IsSmart ? Last.Value : scalar(Last);
  if (const QualType Target = IsSmart ? Last.Type : Last.Type->getPointeeType();
      Types.isSmart(Target))
    smart(SmartStep::Reset, {Address, Target});
  // Its own interface takes no query.
  if (const QualType Out = C.Parameters.back()->getPointeeType();
      C.Arguments.size() == 1 && !Out.isNull() && pointedInterface(Out) &&
      pointedInterface(Out) == smartPointee(C.Object->Type)) {
    const Operand Copy{Code.temporary(), C.Object->Type};
    Code.emit(Op::Zero, Copy.Value);
    smart(SmartStep::Share, Copy, Object);
    Instruction &Given = smart(SmartStep::Detach, Copy);
    Given.Traits |= Trait::Takes;
    store(Address, Given.Dest, Out);
    return Code.constant(0);
  }
  Instruction &New = Code.define(Op::Api, Object);
  New.Detail = uint8_t(ApiStep::Query);
  New.Traits = Trait::Status | (C.IsDiscarded ? Trait::None : Trait::Used);
  New.Label = Names.spell(C.Name);
  New.Arguments = {{Address, Argument::Fills}};
  return New.Dest;
}

static SmartOp ownerOp(const CXXMethodDecl &Method) {
  const StringRef Name = nameOf(&Method);
  const OverloadedOperatorKind Operator = Method.getOverloadedOperator();
  if (isa<CXXConversionDecl>(Method))
    return SmartOp::Test;
  if (Name == "get" || Operator == OO_Arrow)
    return SmartOp::Get;
  return Operator == OO_Equal ? SmartOp::Adopt
         : Name == "reset"    ? SmartOp::Reset
         : Name == "release"  ? SmartOp::Detach
         : Name == "swap"     ? SmartOp::Swap
                              : SmartOp::Unknown;
}

std::optional<Register> Translator::smartMethod(const Invocation &C) {
  const auto &Method = *cast<CXXMethodDecl>(C.Callee);
  const Operand &Self = *C.Object;
  if (Method.getOverloadedOperator() == OO_Exclaim)
    return Code.negate(Code.load(Self.Value));
  if (Method.getOverloadedOperator() == OO_Star &&
      Method.getReturnType()->isReferenceType())
    return Code.load(Self.Value);
  // The code goes by a count that the machine does not give.
  if (isOneOf(C.Name, {"use_count", "unique"})) {
    Code.emit(Op::Gap).Traits = Trait::Reaches;
    return Code.unknown();
  }
  const bool IsCom = Types.of(Self.Type) == Shape::ComPointer;
  const SmartOp Does = IsCom ? smartOp(Self.Type, Method) : ownerOp(Method);
  // A proxy of the user's may do anything with what it is filled with.
  if (C.Into && Types.of(C.Result) == Shape::Record) {
    libraryCall({nullptr, "", std::nullopt, {Self, {C.Into, C.Result}}});
    return C.Into;
  }
  switch (Does) {
  case SmartOp::Get:
    // `_com_ptr_t` gives a reference to its pointer.
    if (IsCom && Method.getReturnType()->isReferenceType())
      return Self.Value;
    Code.load(Self.Value);
    Out.Code.back().Traits |= flagIf(IsCom, Trait::Counted);
    return Out.Code.back().Dest;
  case SmartOp::Test:
    return Code.negate(Code.negate(Code.load(Self.Value)));
  case SmartOp::ResetAddress:
    smart(SmartStep::Reset, Self);
    return Self.Value;
  case SmartOp::Address:
  case SmartOp::OwnAddress:
    smart(SmartStep::Expose, Self).Traits |= Trait::Takes;
    return Self.Value;
  case SmartOp::Reset:
  case SmartOp::Share:
  case SmartOp::Adopt:
    if (C.Arguments.empty())
      smart(SmartStep::Reset, Self);
    else
      assignSmart(Self, C.Arguments, &Method);
    return Method.getReturnType()->isReferenceType() ? Self.Value
                                                     : Code.unknown();
  case SmartOp::Detach: {
    Instruction &New = smart(SmartStep::Detach, Self);
    New.Traits |= Trait::Takes | flagIf(C.IsDiscarded, Trait::Empty);
    return New.Dest;
  }
  case SmartOp::Swap:
    if (C.Arguments.size() != 1)
      return std::nullopt;
    swap(Self, C.Arguments[0]);
    return Self.Value;
  case SmartOp::CopyTo:
  case SmartOp::Query:
    return smartQuery(C);
  case SmartOp::Unknown:
    break;
  }
  return std::nullopt;
}

} // namespace clang::tidy::d3d12::vm
