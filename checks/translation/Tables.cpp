// Sets and maps, as sequences that are searched by key.

#include "checks/translation/Translator.h"

namespace clang::tidy::d3d12::vm {

Register Translator::find(Register From, Register To, Register Key,
                          bool InMap) {
  Instruction &New = Code.define(Op::Find, From, To);
  New.Label = InMap ? Names.spell("@first") : 0;
  New.Arguments = {{Key}};
  return New.Dest;
}

/// Whether two objects of a class are the same key is not followed.
Register Translator::key(const Operand &Given) {
  return Types.isScalar(Given.Type) || Types.isSmart(Given.Type)
             ? scalar(Given)
             : Code.unknown();
}

Register Translator::entry(const Operand &Table, ArrayRef<Operand> Given,
                           llvm::function_ref<void(Register)> IfNew,
                           llvm::function_ref<void(Register)> IfOld) {
  const Operand &Key = Given.front();
  const bool InMap = isMap(Table.Type);
  const Register End = endOf(Table);
  const Register Element = find(Code.first(Table.Value), End, key(Key), InMap);
  for (const Operand &Offered : Given.drop_front())
    Out.Code.back().Arguments.push_back({Offered.Value});
  Code.choose(
      Code.compare(Relation::Equal, Element, End),
      [&] {
        Instruction &New = Code.emit(Op::Insert, Table.Value);
        New.Dest = Element;
        New.Traits = Types.matters(Table.Type) ? Trait::Holds : Trait::None;
        Code.emit(Op::Zero, Element);
        construct(typeArguments(Table.Type)[0],
                  InMap ? Code.field(Element, "@first") : Element, Key);
        IfNew(Element);
      },
      [&] { IfOld(Element); });
  return Element;
}

std::optional<Register> Translator::tableInsertion(const Invocation &C) {
  const Operand &Table = *C.Object;
  const SmallVector<QualType, 2> Parts = typeArguments(Table.Type);
  SmallVector<Operand, 4> Given = C.Arguments;
  if (Given.empty() || isIterator(Given[0].Type) ||
      isOneOf(nameOf(Given[0].Type->getAsRecordDecl()),
              {"initializer_list", "piecewise_construct_t"}) ||
      (!isMap(Table.Type) && Given.size() != 1))
    return std::nullopt;
  if (const Operand Pair = Given[0]; isMap(Table.Type) && Given.size() == 1 &&
                                     isOneOf(C.Name, {"insert", "emplace"})) {
    const SmallVector<QualType, 2> Own = typeArguments(Pair.Type);
    if (nameOf(Pair.Type->getAsRecordDecl()) != "pair")
      return std::nullopt;
    Given = {{Code.field(Pair.Value, "@first"), Own[0], true, Pair.IsMoved},
             {Code.field(Pair.Value, "@second"), Own[1], true, Pair.IsMoved}};
  }
  auto Answer = [&](bool IsNew) {
    if (C.Into)
      Code.emit(Op::Store, Code.field(C.Into, "@second"), Code.constant(IsNew));
  };
  const Register Element = entry(
      Table, Given,
      [&](Register New) {
        if (isMap(Table.Type))
          construct(Parts[1], Code.field(New, "@second"),
                    ArrayRef(Given).drop_front());
        Answer(true);
      },
      [&](Register Old) {
        if (C.Name == "insert_or_assign")
          assign(Code.field(Old, "@second"), Parts[1], Given[1]);
        else if (C.IsDiscarded &&
                 Given.size() > 1) // Its key is meant to be new.
          libraryCall({nullptr, "", std::nullopt, {Given[1]}});
        Answer(false);
      });
  if (!C.Into)
    return Code.field(Element, "@second");
  Code.emit(Op::Store, Code.field(C.Into, "@first"), Element);
  return C.Into;
}

std::optional<Register> Translator::tableMethod(const Invocation &C) {
  const Operand &Table = *C.Object;
  if (C.Callee->getOverloadedOperator() == OO_Subscript ||
      isOneOf(C.Name, {"insert", "emplace", "try_emplace", "insert_or_assign"}))
    return tableInsertion(C);
  if (C.Arguments.empty() || isIterator(C.Arguments[0].Type) ||
      isOneOf(C.Name, {"swap", "reserve"})) {
    const std::optional<Register> Result = elementAccess(C);
    return Result ? Result : sequenceChange(C);
  }
  if (!isOneOf(C.Name, {"find", "at", "count", "contains", "erase"}))
    return std::nullopt;
  const Register End = endOf(Table);
  const Register Element = find(Code.first(Table.Value), End,
                                key(C.Arguments[0]), isMap(Table.Type));
  if (C.Name == "find")
    return Element;
  if (C.Name == "at")
    return Code.field(Element, "@second");
  const Register IsThere =
      Code.negate(Code.compare(Relation::Equal, Element, End));
  if (C.Name == "erase")
    Code.choose(IsThere, [&] { eraseOne(Table, Element); }, [] {});
  return IsThere;
}

} // namespace clang::tidy::d3d12::vm
