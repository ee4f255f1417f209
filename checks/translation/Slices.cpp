// A std::span or initializer_list, as its first element and its length.

#include "checks/translation/Translator.h"

namespace clang::tidy::d3d12::vm {

static constexpr StringRef FirstField = "@first", LengthField = "@length";

void Translator::setSlice(const Operand &Self, Register First, Register Count) {
  store(Code.field(Self.Value, FirstField), First, Self.Type);
  store(Code.field(Self.Value, LengthField), Count, Context.getSizeType());
}

bool Translator::constructSlice(const Operand &Self, ArrayRef<Operand> From) {
  const Shape Of = From.size() == 1 ? Types.of(From[0].Type) : Shape::Scalar;
  if (From.empty()) {
    Code.emit(Op::Zero, Self.Value);
  } else if (Of == Shape::Slice) {
    const Register First = Code.load(Code.field(From[0].Value, FirstField));
    setSlice(Self, First, Code.load(Code.field(From[0].Value, LengthField)));
  } else if (Of == Shape::Array || Of == Shape::Sequence) {
    const Register First = Code.first(From[0].Value);
    setSlice(Self, First, length(From[0]));
  } else if (From.size() == 2 && From[0].Type->isPointerType() &&
             From[1].Type->isIntegerType()) {
    const Register First = scalar(From[0]);
    setSlice(Self, First, scalar(From[1]));
  } else {
    return false;
  }
  return true;
}

std::optional<Register> Translator::sliceMethod(const Invocation &C) {
  auto Part = [&](StringRef Field) {
    return Code.load(Code.field(C.Object->Value, Field));
  };
  if (C.Name == "size")
    return Part(LengthField);
  if (C.Name == "empty")
    return Code.negate(Part(LengthField));
  if (isOneOf(C.Name, {"begin", "data", "front"}))
    return Part(FirstField);
  const bool IsSubscript = C.Callee->getOverloadedOperator() == OO_Subscript;
  if (C.Name != "end" && !IsSubscript)
    return std::nullopt;
  const Register First = Part(FirstField);
  return Code.advance(First,
                      IsSubscript ? scalar(C.Arguments[0]) : Part(LengthField));
}

} // namespace clang::tidy::d3d12::vm
