// The parts of the standard library that engines keep their frames in.

#include "checks/model/Api.h"
#include "checks/translation/Translator.h"

namespace clang::tidy::d3d12::vm {

Register Translator::length(const Operand &Sequence) {
  if (const std::optional<uint64_t> Fixed = fixedLength(Sequence.Type))
    return Code.constant(*Fixed);
  return Code.define(Op::Count, Sequence.Value).Dest;
}

Register Translator::append(const Operand &Sequence,
                            ArrayRef<Operand> Arguments, Register Before) {
  const QualType Element = typeArguments(Sequence.Type).front();
  Instruction &New = Code.define(Op::Insert, Sequence.Value, Before);
  New.Traits = Types.matters(Element) ? Trait::Holds : Trait::None;
  const Register Address = New.Dest;
  if (Arguments.empty())
    Code.emit(Op::Zero, Address);
  construct(Element, Address, Arguments);
  return Address;
}

void Translator::erase(const Operand &Sequence, Register From, Register To) {
  Instruction &New = Code.emit(Op::Erase, From, To);
  New.Arguments = {{Sequence.Value}};
  New.Traits = Types.matters(Sequence.Type) ? Trait::Holds : Trait::None;
  if (isKeyed(Sequence.Type) ||
      nameOf(Sequence.Type->getAsRecordDecl()) == "list")
    New.Traits |= Trait::Stable;
}

Register Translator::eraseOne(const Operand &Sequence, Register Element) {
  erase(Sequence, Element, Code.advance(Element, Code.constant(1)));
  Out.Code.back().Traits |= Trait::Used;
  return Element;
}

void Translator::resize(const Operand &Sequence, Register Length,
                        ArrayRef<Operand> Filler) {
  // The elements of other types are not worth a turn each.
  if (!Types.matters(Sequence.Type) &&
      !elementType(Sequence.Type)->isIntegerType())
    return (void)libraryCall({nullptr, "", Sequence});
  countUpTo(
      Length, [&] { return length(Sequence); },
      [&] { append(Sequence, Filler); });
  const Register First = Code.first(Sequence.Value);
  erase(Sequence, Code.advance(First, Length),
        Code.advance(First, length(Sequence)));
}

void Translator::swap(const Operand &A, const Operand &B) {
  auto Moved = [](Operand Of) {
    Of.IsMoved = true;
    return Of;
  };
  const Operand Spare{Code.temporary(), A.Type, true, true};
  construct(A.Type, Spare.Value, Moved(A));
  assign(A.Value, A.Type, Moved(B));
  assign(B.Value, A.Type, Spare);
}

std::optional<Register> Translator::elementAccess(const Invocation &C) {
  const Operand &Self = C.Object ? *C.Object : C.Arguments[0];
  auto At = [&](Register Index) {
    return Code.advance(Code.first(Self.Value), Index, fixedLength(Self.Type));
  };
  if (C.Callee->getOverloadedOperator() == OO_Subscript || C.Name == "at")
    return At(scalar(C.Arguments[0]));
  if (isOneOf(C.Name, {"begin", "cbegin", "data", "front"}))
    return Code.first(Self.Value);
  if (isOneOf(C.Name, {"end", "cend"}))
    return At(length(Self));
  if (isOneOf(C.Name, {"back", "top"}))
    return Code.advance(At(length(Self)), Code.constant(-1));
  if (C.Name == "size")
    return length(Self);
  if (C.Name == "empty")
    return Code.negate(length(Self));
  return std::nullopt;
}

std::optional<Register> Translator::sequenceChange(const Invocation &C) {
  const Operand &Self = *C.Object;
  const ArrayRef<Operand> Arguments = C.Arguments;
  auto At = [&](Register Index) {
    return Code.advance(Code.first(Self.Value), Index);
  };
  const bool IsStack = nameOf(Self.Type->getAsRecordDecl()) == "stack";
  if (isOneOf(C.Name, {"push_back", "emplace_back", "push"}) ||
      (C.Name == "emplace" &&
       (Arguments.empty() || !isIterator(Arguments[0].Type))))
    return append(Self, Arguments);
  if (isOneOf(C.Name, {"push_front", "emplace_front"}))
    return append(Self, Arguments, Code.first(Self.Value));
  if (C.Name == "pop_back" || (C.Name == "pop" && IsStack))
    return eraseOne(Self, Code.advance(At(length(Self)), Code.constant(-1)));
  if (isOneOf(C.Name, {"pop_front", "pop"}))
    return eraseOne(Self, Code.first(Self.Value));
  if (C.Name == "erase" && Arguments.size() == 1)
    return eraseOne(Self, scalar(Arguments[0]));
  if (isOneOf(C.Name, {"remove", "remove_if"}))
    return algorithm({C.Callee, C.Name, std::nullopt, {Self, Arguments[0]}});
  if (isOneOf(C.Name, {"insert", "emplace"}) && !isKeyed(Self.Type))
    return insertion(C);
  Register Result = Self.Value;
  if (C.Name == "assign" && Arguments.size() == 2 &&
      Arguments[0].Type->isIntegerType()) {
    erase(Self, Code.first(Self.Value), At(length(Self)));
    resize(Self, scalar(Arguments[0]), Arguments.drop_front());
  } else if (C.Name == "splice" && Arguments.size() == 3) {
    Code.emit(Op::Splice, scalar(Arguments[0]), scalar(Arguments[2]))
        .Arguments = {{Self.Value}, {Arguments[1].Value}};
  } else if (C.Name == "erase") {
    Result = scalar(Arguments[0]);
    erase(Self, Result, scalar(Arguments[1]));
  } else if (C.Name == "clear") {
    erase(Self, Code.first(Self.Value), At(length(Self)));
  } else if (C.Name == "resize") {
    resize(Self, scalar(Arguments[0]), Arguments.drop_front());
  } else if (C.Name == "swap") {
    swap(Self, Arguments[0]);
  } else if (!isOneOf(C.Name, {"reserve", "shrink_to_fit"})) {
    return std::nullopt;
  }
  return Result;
}

void Translator::fillOptional(const Operand &Self,
                              ArrayRef<Operand> Arguments) {
  const StringRef Tag =
      Arguments.empty() ? "" : nameOf(Arguments[0].Type->getAsRecordDecl());
  if (Tag != "nullopt_t")
    append(Self, Arguments.drop_front(Tag == "in_place_t"));
}

std::optional<Register> Translator::optionalMethod(const Invocation &C) {
  const Operand &Self = *C.Object;
  const OverloadedOperatorKind Which = C.Callee->getOverloadedOperator();
  if (Which == OO_Star || Which == OO_Arrow || C.Name == "value")
    return Code.first(Self.Value);
  if (C.Name == "has_value" || isa<CXXConversionDecl>(C.Callee))
    return Code.negate(Code.negate(length(Self)));
  if (!isOneOf(C.Name, {"reset", "emplace"}) &&
      (Which != OO_Equal || isOptional(C.Arguments[0].Type)))
    return std::nullopt;
  const Register Content = Code.first(Self.Value);
  erase(Self, Content, Code.advance(Content, length(Self)));
  if (C.Name != "reset")
    fillOptional(Self, C.Arguments);
  return C.Name == "emplace" ? Content : Self.Value;
}

bool Translator::constructFunction(const Operand &Self, const Operand &From) {
  const CXXRecordDecl *Closure = From.Type->getAsCXXRecordDecl();
  if (Types.of(From.Type) != Shape::Function &&
      (!Closure || !Closure->isLambda() || Closure->isGenericLambda()))
    return From.Type->isNullPtrType();
  // A call converts no argument.
  auto ParametersOf = [](QualType Function) {
    return Function->castAs<FunctionProtoType>()->getParamTypes();
  };
  if (!(Closure->isLambda()
            ? llvm::equal(
                  ParametersOf(Closure->getLambdaCallOperator()->getType()),
                  ParametersOf(typeArguments(Self.Type).front()),
                  [&](QualType A, QualType B) {
                    return Context.hasSameUnqualifiedType(A, B);
                  })
            : Context.hasSameUnqualifiedType(From.Type, Self.Type)))
    return false;
  assign(Self.Value, From.Type, From);
  if (!Closure->isLambda())
    return true;
  const Name Key = Names.keyOf(*Closure->getLambdaCallOperator());
  Instruction &Use = Code.emit(Op::Mention);
  Use.Label = Key;
  Use.Traits = Trait::Stable;
  Code.emit(Op::Store, Code.field(Self.Value, "@code"),
            Code.constant(int64_t(Key)));
  return true;
}

std::optional<Register> Translator::functionMethod(const Invocation &C) {
  const Operand &Self = *C.Object;
  if (isa<CXXConversionDecl>(C.Callee))
    return Code.negate(Code.negate(Code.load(Code.field(Self.Value, "@code"))));
  if (C.Callee->getOverloadedOperator() != OO_Equal)
    return std::nullopt;
  const Operand New{Code.temporary(), Self.Type, true, true};
  construct(Self.Type, New.Value, C.Arguments);
  assign(Self.Value, Self.Type, New);
  return Self.Value;
}

std::optional<Register> Translator::atomicMethod(const Invocation &C) {
  const Register Self = C.Object->Value;
  const OverloadedOperatorKind Which = C.Callee->getOverloadedOperator();
  if (C.Name == "load" || isa<CXXConversionDecl>(C.Callee))
    return Code.load(Self);
  if (C.Name.starts_with("compare_exchange")) {
    const Register Old = Code.load(Self), Expected = C.Arguments[0].Value;
    const Register Holds =
        Code.compare(Relation::Equal, Old, Code.load(Expected));
    Code.choose(
        Holds, [&] { Code.emit(Op::Store, Self, scalar(C.Arguments[1])); },
        [&] { Code.emit(Op::Store, Expected, Old); });
    return Holds;
  }
  const bool Sets = Which == OO_Equal || isOneOf(C.Name, {"store", "exchange"});
  const bool ByOne = Which == OO_PlusPlus || Which == OO_MinusMinus;
  const bool Adds =
      Which == OO_PlusPlus || Which == OO_PlusEqual || C.Name == "fetch_add";
  if (!Sets && !ByOne && !Adds && Which != OO_MinusEqual &&
      C.Name != "fetch_sub")
    return std::nullopt;
  const Register Old = Code.load(Self),
                 Given = ByOne ? Code.constant(1) : scalar(C.Arguments[0]);
  const Register New =
      Sets ? Given
           : Code.compute(Adds ? Operator::Add : Operator::Sub, Old, Given);
  Code.emit(Op::Store, Self, New);
  return !C.Name.empty() || (ByOne && !C.Arguments.empty()) ? Old : New;
}

/// An operator of iterators or of smart pointers, which act as pointers do.
std::optional<Register> Translator::scalarOperator(const Invocation &C) {
  SmallVector<Operand, 2> All;
  if (C.Object)
    All.push_back(*C.Object);
  llvm::append_range(All, C.Arguments);
  if (All.empty() || llvm::any_of(All, [&](const Operand &Each) {
        return !Types.isScalar(Each.Type) && !Types.isSmart(Each.Type);
      }))
    return std::nullopt;
  const OverloadedOperatorKind Which = C.Callee->getOverloadedOperator();
  const Operand &Left = All[0];
  if (Which == OO_EqualEqual || Which == OO_ExclaimEqual || Which == OO_Less)
    return comparison(BinaryOperator::getOverloadedOpcode(Which), scalar(Left),
                      scalar(All[1]), /*IsUnsigned=*/false);
  if (!isIterator(Left.Type))
    return std::nullopt;
  const Register Old = scalar(Left);
  switch (Which) {
  case OO_Star:
  case OO_Arrow:
    return Old;
  case OO_Subscript:
  case OO_Plus:
    return Code.advance(Old, scalar(All[1]));
  case OO_Minus:
    return arithmetic(BO_Sub, C.Result, Old, scalar(All[1]));
  case OO_Equal:
    store(Left.Value, scalar(All[1]), Left.Type);
    return Left.Value;
  case OO_PlusPlus:
  case OO_MinusMinus:
    store(Left.Value,
          Code.advance(Old, Code.constant(Which == OO_PlusPlus ? 1 : -1)),
          Left.Type);
    return All.size() == 1 ? Left.Value : Old;
  default:
    return std::nullopt;
  }
}

std::optional<Register> Translator::memoryFunction(const Invocation &C) {
  auto Allocate = [&] {
    Instruction &New = Code.define(Op::Allocate);
    New.Traits =
        Trait::Holds | (C.Name == "calloc" ? Trait::Empty : Trait::None);
    return New.Dest;
  };
  if (isOneOf(C.Name, {"malloc", "calloc"}))
    return Allocate();
  const Register First = C.Arguments[0].Value;
  // A block is taken to grow in place.
  if (C.Name == "realloc") {
    const Register Block = Code.newRegister();
    Code.choose(
        Code.negate(First), [&] { Code.copy(Block, Allocate()); },
        [&] { Code.copy(Block, First); });
    return Block;
  }
  if (C.Name == "free" || C.Callee->getOverloadedOperator() == OO_Delete) {
    const QualType Freed = C.Addressed->getPointeeType();
    const Name Class = Types.matters(Freed) ? Names.classKey(Freed) : 0;
    Code.emit(Op::Free, First).Label = Class;
    return First;
  }
  StringRef Name = C.Name.ltrim('_');
  if (!Name.consume_front("Interlocked"))
    return std::nullopt;
  const bool GivesOld = Name.consume_front("Exchange");
  const bool ByOne =
      Name.starts_with("Increment") || Name.starts_with("Decrement");
  if (!ByOne && !(Name.starts_with("Add") && C.Arguments.size() == 2))
    return std::nullopt;
  const Register Old = Code.load(First);
  const Register New =
      Code.compute(Name.starts_with("De") ? Operator::Sub : Operator::Add, Old,
                   ByOne ? Code.constant(1) : C.Arguments[1].Value);
  Code.emit(Op::Store, First, New);
  return GivesOld ? Old : New;
}

std::optional<Register> Translator::binaryFunction(const Invocation &C) {
  const Operand &First = C.Arguments[0], &Second = C.Arguments[1];
  if (C.Name == "swap") {
    swap(First, Second);
    return First.Value;
  }
  if (C.Name == "exchange" && (!C.Into || Types.isSmart(First.Type))) {
    const Register Old = C.Into ? C.Into : scalar(First);
    if (C.Into)
      construct(C.Result, C.Into, Operand{First.Value, First.Type, true, true});
    assign(First.Value, First.Type, Second);
    return Old;
  }
  if (!isOneOf(C.Name, {"min", "max"}) || !First.Type->isIntegerType())
    return std::nullopt;
  const Register Result = Code.newRegister();
  const bool IsMax = C.Name == "max";
  Code.choose(
      comparison(IsMax ? BO_LT : BO_GT, scalar(First), scalar(Second),
                 First.Type->isUnsignedIntegerType()),
      [&] { Code.copy(Result, Second.Value); },
      [&] { Code.copy(Result, First.Value); });
  return Result;
}

std::optional<Register> Translator::standardFunction(const Invocation &C) {
  const ArrayRef<Operand> Arguments = C.Arguments;
  const Operand &First = Arguments[0];
  if (Arguments.size() == 1 &&
      isOneOf(C.Name, {"move", "forward", "addressof", "as_const"}))
    return First.Value;
  if (const Shape Of = Types.of(First.Type);
      Arguments.size() == 1 && (Of == Shape::Array || Of == Shape::Sequence))
    return elementAccess(C);
  if (isOneOf(C.Name, {"make_pair", "make_tuple"}) &&
      Types.of(C.Result) == Shape::Record) {
    construct(C.Result, C.Into, Arguments);
    return C.Into;
  }
  if (C.Name == "get" && Types.of(First.Type) == Shape::Record &&
      isStd(First.Type->getAsRecordDecl()))
    if (const TemplateArgument &Index =
            C.Callee->getTemplateSpecializationArgs()->get(0);
        Index.getKind() == TemplateArgument::Integral)
      return partOf(First.Value, Index.getAsIntegral().getZExtValue());
  if (C.Name == "find" && Arguments.size() == 3 && isIterator(First.Type) &&
      Arguments[2].Type->isPointerType())
    return find(scalar(First), scalar(Arguments[1]), scalar(Arguments[2]),
                /*InMap=*/false);
  if (const std::optional<Register> Result = algorithm(C))
    return Result;
  return Arguments.size() == 2 ? binaryFunction(C) : std::nullopt;
}

std::optional<Register> Translator::libraryFunction(const Invocation &C) {
  const bool IsStd = isStd(C.Callee);
  if (IsStd && C.Into && isOneOf(C.Name, {"make_unique", "make_shared"}) &&
      Types.isSmart(C.Result)) {
    const QualType Made = typeArguments(C.Result).front();
    const Register Block = allocate(Made);
    if (C.Arguments.empty())
      Code.emit(Op::Zero, Block);
    construct(Made, Block, C.Arguments);
    Code.emit(Op::Zero, C.Into);
    return smart(SmartStep::Adopt, {C.Into, C.Result}, Block).Dest;
  }
  if (IsStd && C.Name.starts_with("uncaught_exception"))
    return Code.define(Op::Unwinding).Dest;
  if (C.Arguments.empty())
    return std::nullopt;
  if (const Operand &First = C.Arguments[0]; C.Name == "IID_PPV_ARGS_Helper") {
    // C++/WinRT's takes the smart pointer's own address.
    if (Types.isSmart(First.Type->getPointeeType()))
      smart(SmartStep::Reset, {First.Value, First.Type->getPointeeType()});
    return scalar(First);
  }
  if (C.Name == "CommandListCast")
    return scalar(C.Arguments[0]);
  if (C.Name == "memcpy" && C.Arguments.size() == 3)
    return copyOfBytes(C);
  return IsStd ? standardFunction(C) : memoryFunction(C);
}

/// A library's owner of a handle gives the same one until it is changed.
std::optional<Register> Translator::handleMethod(const Invocation &C) {
  const auto *Method = cast<CXXMethodDecl>(C.Callee);
  const bool Tests =
      isOneOf(C.Name, {"IsValid", "is_valid"}) ||
      (isa<CXXConversionDecl>(Method) && C.Result->isBooleanType());
  if (!Method->isConst() || !C.Arguments.empty() ||
      !(Tests || isHandle(C.Result)))
    return std::nullopt;
  const Register Handle = Code.load(Code.field(C.Object->Value, "@handle"));
  return Tests ? Code.negate(Code.negate(Handle)) : Handle;
}

std::optional<Register> Translator::modelledCall(const Invocation &C) {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(C.Callee);
  if (!C.Callee || (Method && !C.Object))
    return std::nullopt;
  if (C.Callee->isOverloadedOperator() && !Names.isFollowed(*C.Callee))
    if (const std::optional<Register> Result = scalarOperator(C))
      return Result;
  if (!Method)
    return Types.isLibrary(*C.Callee) || C.Callee->getBuiltinID()
               ? libraryFunction(C)
               : std::nullopt;
  const Operand &Self = *C.Object;
  const Shape Of = Types.of(Self.Type);
  if (Of == Shape::ComPointer || Of == Shape::Owner)
    return smartMethod(C);
  if (Of == Shape::Atomic)
    return atomicMethod(C);
  if (Of == Shape::Function)
    return functionMethod(C);
  if (isString(Self.Type) && C.Name == "empty")
    return Code.compare(Relation::Equal, scalar(Self), Code.first(text("")));
  if (Of == Shape::Scalar)
    return isa<CXXConversionDecl>(Method) ? std::optional(scalar(Self))
                                          : std::nullopt;
  if (isa<CXXDestructorDecl>(Method))
    return libraryCall(C);
  if ((Method->isCopyAssignmentOperator() ||
       Method->isMoveAssignmentOperator()) &&
      Of != Shape::Library && (isStd(Method) || !Method->isUserProvided())) {
    assign(Self.Value, Self.Type, C.Arguments[0]);
    return Self.Value;
  }
  if (Of == Shape::Sequence && isOptional(Self.Type))
    return optionalMethod(C);
  if (Of == Shape::Sequence && isKeyed(Self.Type))
    return tableMethod(C);
  if (Of == Shape::Slice)
    return sliceMethod(C);
  if (Of != Shape::Array && Of != Shape::Sequence)
    return Of == Shape::Library && !isStd(Method) ? handleMethod(C)
                                                  : std::nullopt;
  if (const std::optional<Register> Result = elementAccess(C))
    return Result;
  if (C.Name == "fill")
    return algorithm({C.Callee, C.Name, std::nullopt, {Self, C.Arguments[0]}});
  return Of == Shape::Sequence ? sequenceChange(C) : std::nullopt;
}

} // namespace clang::tidy::d3d12::vm
