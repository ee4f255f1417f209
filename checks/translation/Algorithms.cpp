// The standard algorithms that go through a range, as loops.

#include "checks/translation/Translator.h"

namespace clang::tidy::d3d12::vm {

/// Null unless \p Closure is a lambda whose one body is known.
static const CXXMethodDecl *bodyOf(QualType Closure) {
  const CXXRecordDecl *Class = Closure->getAsCXXRecordDecl();
  if (!Class || !Class->isLambda())
    return nullptr;
  const FunctionTemplateDecl *Generic = Class->getDependentLambdaCallOperator();
  if (!Generic)
    return Class->getLambdaCallOperator();
  return llvm::hasSingleElement(Generic->specializations())
             ? cast<CXXMethodDecl>(*Generic->spec_begin())
             : nullptr;
}

/// What an iterator gives that goes forward, or null.
static QualType pointeeOf(QualType Iterator) {
  if (Iterator->isPointerType())
    return Iterator->getPointeeType();
  const RecordDecl *Class = Iterator->getAsRecordDecl();
  if (containsAny(nameOf(Class), {"reverse", "move", "insert"}))
    return {};
  for (const CXXMethodDecl *Each : cast<CXXRecordDecl>(Class)->methods())
    if (Each->getOverloadedOperator() == OO_Star)
      return Each->getReturnType().getNonReferenceType();
  return {};
}

Register Translator::search(Register From, Register To, const Operand &Test,
                            QualType Element, Search Does) {
  const CXXMethodDecl *Body = bodyOf(Test.Type);
  const Label Top = Code.newLabel(), Turn = Code.newLabel(),
              Found = Code.newLabel(), Next = Code.newLabel(),
              Again = Code.newLabel(), End = Code.newLabel();
  const Register At = Code.newRegister(), Last = Code.newRegister();
  Code.copy(At, From);
  Code.copy(Last, To);
  const Register Loop = Code.define(Op::Loop).Dest;
  Code.place(Top);
  Instruction &Exit =
      Code.branch(Code.compare(Relation::Equal, At, Last), End, Turn);
  Exit.B = Loop;
  Exit.Traits = Trait::ExitsIfTrue;
  Code.place(Turn);
  const Register Holds = Code.newRegister();
  inScope(Code.Here, [&] {
    const Operand Each{At, Element, true};
    if (Does == Search::Fills)
      return assign(At, Element, {Test.Value, Test.Type, Test.IsAddress});
    Code.copy(Holds,
              Body ? userCall({Body,
                               "",
                               Test,
                               {Each},
                               {Body->getParamDecl(0)->getType()},
                               Body->getReturnType()})
                   : Code.compare(Relation::Equal, scalar(Each), scalar(Test)));
  });
  if (Does > Search::Fills)
    Code.branch(Does == Search::FindsOther ? Code.negate(Holds) : Holds,
                Does == Search::Removes ? Found : End, Next);
  Code.place(Next);
  Code.copy(At, Code.advance(At, Code.constant(1)));
  Code.jump(Again);
  Code.place(Found);
  if (Does == Search::Removes) {
    Code.emit(Op::Erase, At, Code.advance(At, Code.constant(1))).Traits =
        Trait::Holds;
    Code.copy(Last, Code.advance(Last, Code.constant(-1)));
  }
  Code.place(Again);
  Code.emit(Op::Repeat, NoRegister, Loop).Number = int64_t(Top);
  Code.place(End);
  return At;
}

void Translator::countUpTo(Register Limit, llvm::function_ref<Register()> Count,
                           llvm::function_ref<void()> Body) {
  const Label Top = Code.newLabel(), Turn = Code.newLabel(),
              End = Code.newLabel();
  const Register Loop = Code.define(Op::Loop).Dest;
  Code.place(Top);
  Instruction &Test =
      Code.branch(Code.compare(Relation::Less, Count(), Limit), Turn, End);
  Test.B = Loop;
  Test.Traits = Trait::MayCut;
  Code.place(Turn);
  Body();
  Code.emit(Op::Repeat, NoRegister, Loop).Number = int64_t(Top);
  Code.place(End);
}

void Translator::forEach(Register From, Register To,
                         llvm::function_ref<void(Register)> Body) {
  const Label Top = Code.newLabel(), Turn = Code.newLabel(),
              End = Code.newLabel();
  const Register At = Code.newRegister();
  Code.copy(At, From);
  const Register Loop = Code.define(Op::Loop).Dest;
  Code.place(Top);
  Instruction &Exit =
      Code.branch(Code.compare(Relation::Equal, At, To), End, Turn);
  Exit.B = Loop;
  Exit.Traits = Trait::ExitsIfTrue;
  Code.place(Turn);
  Body(At);
  Code.copy(At, Code.advance(At, Code.constant(1)));
  Code.emit(Op::Repeat, NoRegister, Loop).Number = int64_t(Top);
  Code.place(End);
}

/// Only a copy into raw interface pointers is followed.
std::optional<Register> Translator::copyOfBytes(const Invocation &C) {
  auto ElementOf = [](QualType T) {
    return QualType(T->getPointeeOrArrayElementType(), 0);
  };
  const QualType Target = ElementOf(C.Addressed), Source = ElementOf(C.Copied);
  auto IsFlat = [](QualType T) {
    return T->isPointerType() ? !T->getPointeeType()->isArrayType()
                              : T->isArrayType() && !T->getAsArrayTypeUnsafe()
                                                         ->getElementType()
                                                         ->isArrayType();
  };
  if (!IsFlat(C.Addressed) || !IsFlat(C.Copied) ||
      !isInterfacePointer(Target) ||
      !(isInterfacePointer(Source) || Types.of(Source) == Shape::ComPointer))
    return std::nullopt;
  const Register Count = Code.compute(
      Operator::Div, C.Arguments[2].Value,
      Code.constant(Context.getTypeSizeInChars(Target).getQuantity()));
  const Register From = C.Arguments[1].Value, To = Code.newRegister();
  Code.copy(To, C.Arguments[0].Value);
  forEach(From, Code.advance(From, Count), [&](Register At) {
    store(To, Code.load(At), Target);
    Code.copy(To, Code.advance(To, Code.constant(1)));
  });
  return C.Arguments[0].Value;
}

/// An insertion at the end is followed, and any other is not.
std::optional<Register> Translator::insertion(const Invocation &C) {
  const Operand &Self = *C.Object;
  if (C.Name == "emplace" || (C.Arguments.size() == 2 &&
                              Types.of(C.Arguments[1].Type) != Shape::Slice))
    return append(Self, ArrayRef(C.Arguments).drop_front(),
                  scalar(C.Arguments[0]));
  if (!Types.matters(Self.Type) || C.Arguments.size() != 3 ||
      !isIterator(C.Arguments[1].Type) ||
      pointeeOf(C.Arguments[1].Type).isNull() || !C.IsDiscarded)
    return std::nullopt;
  Code.choose(
      Code.compare(Relation::Equal, scalar(C.Arguments[0]), endOf(Self)),
      [&] {
        const Register From = scalar(C.Arguments[1]);
        forEach(From, scalar(C.Arguments[2]), [&](Register At) {
          append(Self, Operand{At, pointeeOf(C.Arguments[1].Type), true});
        });
      },
      [&] { libraryCall(C); });
  return Self.Value;
}

/// What `remove_if` would leave for `erase` is erased at once.
std::optional<Register> Translator::algorithm(const Invocation &C) {
  static constexpr std::pair<StringRef, Search> Known[] = {
      {"for_each", Search::Visits},   {"find_if", Search::Finds},
      {"any_of", Search::Finds},      {"none_of", Search::Finds},
      {"all_of", Search::FindsOther}, {"remove_if", Search::Removes},
      {"remove", Search::Removes},    {"erase_if", Search::Removes},
      {"erase", Search::Removes},     {"fill", Search::Fills},
      {"fill_n", Search::Fills}};
  const auto *Entry = llvm::find_if(
      Known, [&](const auto &Each) { return Each.first == C.Name; });
  const Operand &First = C.Arguments.front(), &Test = C.Arguments.back();
  const Shape Of = Types.of(First.Type);
  const bool IsWhole =
      C.Arguments.size() == 2 && (Of == Shape::Sequence || Of == Shape::Array);
  if (Entry == std::end(Known) ||
      (!IsWhole && (C.Arguments.size() != 3 ||
                    !(isIterator(First.Type) || First.Type->isPointerType()))))
    return std::nullopt;
  const CXXMethodDecl *Body = bodyOf(Test.Type);
  const QualType Element =
      !IsWhole               ? pointeeOf(First.Type)
      : !isKeyed(First.Type) ? typeArguments(First.Type).front()
      : Body && Body->getNumParams()
          ? Body->getParamDecl(0)->getType().getNonReferenceType()
          : QualType();
  if (Element.isNull() ||
      !(Types.matters(Element) || Types.reachesQueue(Element)) ||
      // What is removed from an array stays in it.
      (Entry->second == Search::Removes && First.Type->isPointerType()) ||
      (Body ? Body->getNumParams() != 1
            : Entry->second != Search::Fills &&
                  (!Test.Type->isPointerType() || !Element->isPointerType())))
    return std::nullopt;

  const Register To = IsWhole ? endOf(First)
                      : C.Name == "fill_n"
                          ? Code.advance(scalar(First), scalar(C.Arguments[1]))
                          : scalar(C.Arguments[1]);
  const Register At = search(IsWhole ? Code.first(First.Value) : scalar(First),
                             To, Test, Element, Entry->second);
  if (!C.Name.ends_with("_of"))
    return IsWhole || C.Into ? Code.unknown() : At;
  const Register IsAtEnd = Code.compare(Relation::Equal, At, To);
  return C.Name == "any_of" ? Code.negate(IsAtEnd) : IsAtEnd;
}

} // namespace clang::tidy::d3d12::vm
