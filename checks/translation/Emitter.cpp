#include "checks/translation/Emitter.h"

namespace clang::tidy::d3d12::vm {

/// Every state of the machine has a copy of them.
static constexpr unsigned MaxRegisters = 4096;
static constexpr uint32_t Unplaced = ~0U;

Instruction &Emitter::emit(Op Kind, Register A, Register B) {
  Instruction &New = Out.Code.emplace_back();
  New.Kind = Kind;
  New.A = A;
  New.B = B;
  New.At = Names.spot(Here);
  return New;
}

Register Emitter::newRegister() {
  if (Free == MaxRegisters) {
    IsTooLarge = true;
    return FirstArgument;
  }
  Out.Registers = std::max<unsigned>(Out.Registers, Free + 1);
  return Free++;
}

Instruction &Emitter::define(Op Kind, Register A, Register B) {
  Instruction &New = emit(Kind, A, B);
  New.Dest = newRegister();
  return New;
}

Register Emitter::constant(int64_t Number) {
  Instruction &New = define(Op::Constant);
  New.Number = Number;
  return New.Dest;
}

Register Emitter::field(Register Object, StringRef Name) {
  Instruction &New = define(Op::Field, Object);
  New.Label = Names.spell(Name);
  return New.Dest;
}

Register Emitter::compute(Operator Which, Register A, Register B, unsigned Bits,
                          bool IsUnsigned) {
  Instruction &New = define(Op::Compute, A, B);
  New.Detail = uint8_t(Which);
  New.Number = Bits;
  New.Traits = IsUnsigned ? Trait::Unsigned : Trait::None;
  return New.Dest;
}

Register Emitter::compare(Relation Which, Register A, Register B,
                          bool IsUnsigned) {
  Instruction &New = define(Op::Compare, A, B);
  New.Detail = uint8_t(Which);
  New.Traits = IsUnsigned ? Trait::Unsigned : Trait::None;
  return New.Dest;
}

Emitter::Label Emitter::newLabel() {
  Labels.push_back(Unplaced);
  return Label(Labels.size() - 1);
}

void Emitter::place(Label Where) { Labels[size_t(Where)] = Out.Code.size(); }

Instruction &Emitter::branch(Register Truth, Label IfTrue, Label IfFalse) {
  Instruction &New = emit(Op::Branch, Truth);
  New.Number = int64_t(IfTrue);
  New.Index = uint32_t(IfFalse);
  return New;
}

void Emitter::choose(Register Truth, llvm::function_ref<void()> Then,
                     llvm::function_ref<void()> Else) {
  const Label IfTrue = newLabel(), IfFalse = newLabel(), End = newLabel();
  branch(Truth, IfTrue, IfFalse);
  place(IfTrue);
  Then();
  jump(End);
  place(IfFalse);
  Else();
  place(End);
}

Instruction &Emitter::declare(StringRef Name, unsigned InDepth) {
  Instruction &New = define(Op::Declare);
  New.Label = Names.spell(Name);
  New.Number = InDepth;
  New.Index = Locals++;
  return New;
}

void Emitter::markKeeps() {
  enum Content : uint8_t { Other, Constant, InLocal };
  std::vector<Content> Held(Out.Registers);
  std::vector<bool> IsInDescription(Out.Registers);
  for (Instruction &I : Out.Code) {
    if ((I.Kind == Op::Smart || I.Kind == Op::Store || I.Kind == Op::Assign) &&
        I.B && Held[I.A] != InLocal && Held[I.B] != Constant)
      I.Traits |= Trait::Keeps;
    if (I.Kind == Op::Store && I.has(Trait::Holds) && Held[I.B] != Constant &&
        !IsInDescription[I.A])
      I.Traits |= Trait::Counted;
    IsInDescription[I.Dest] =
        I.Kind == Op::Field
            ? I.has(Trait::Borrows) || (!I.Class && IsInDescription[I.A])
            : I.Kind == Op::Declare && !I.Label;
    const bool IsPart =
        I.Kind == Op::Field || I.Kind == Op::First || I.Kind == Op::Advance;
    Held[I.Dest] = IsPart                                         ? Held[I.A]
                   : I.Kind == Op::Local || I.Kind == Op::Declare ? InLocal
                   : I.Kind == Op::Constant                       ? Constant
                                                                  : Other;
  }
}

bool Emitter::finish() {
  markKeeps();
  for (Instruction &I : Out.Code) {
    if (I.Kind != Op::Jump && I.Kind != Op::Branch && I.Kind != Op::Repeat)
      continue;
    I.Number = Labels[I.Number];
    if (I.Kind == Op::Branch)
      I.Index = Labels[I.Index];
    if (I.Number == Unplaced || I.Index == Unplaced)
      return false;
    // A loop that is made of a goto has no count of its turns.
    if (I.Kind == Op::Jump && I.Number <= &I - Out.Code.data())
      I.Kind = Op::Stop;
  }
  return !IsTooLarge;
}

} // namespace clang::tidy::d3d12::vm
