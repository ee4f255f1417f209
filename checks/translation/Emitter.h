// The instructions of one function as they are written: registers, labels and
// the scopes of locals.

#ifndef D3D12_TIDY_TRANSLATION_EMITTER_H
#define D3D12_TIDY_TRANSLATION_EMITTER_H

#include "checks/translation/Catalogue.h"

namespace clang::tidy::d3d12::vm {

class Emitter {
public:
  enum class Label : uint32_t {};

  Emitter(Catalogue &Names, Function &Out) : Names(Names), Out(Out) {}

  /// The reference is valid until the next instruction.
  Instruction &emit(Op Kind, Register A = NoRegister, Register B = NoRegister);
  /// The same, with a new register for its result.
  Instruction &define(Op Kind, Register A = NoRegister,
                      Register B = NoRegister);
  Register newRegister();

  Register constant(int64_t Number);
  Register unknown() { return define(Op::Unknown).Dest; }
  Register load(Register Address) { return define(Op::Load, Address).Dest; }
  Register field(Register Object, StringRef Name);
  Register first(Register Array) { return define(Op::First, Array).Dest; }
  /// \p Length is that of the array, if it is fixed.
  Register advance(Register Pointer, Register By,
                   std::optional<uint64_t> Length = std::nullopt) {
    Instruction &New = define(Op::Advance, Pointer, By);
    New.Number = int64_t(Length.value_or(0));
    return New.Dest;
  }
  Register compute(Operator Which, Register A, Register B, unsigned Bits = 64,
                   bool IsUnsigned = false);
  Register compare(Relation Which, Register A, Register B,
                   bool IsUnsigned = false);
  Register negate(Register Truth) {
    return compare(Relation::Equal, Truth, constant(0));
  }
  void copy(Register To, Register From) { emit(Op::Copy, From).Dest = To; }

  Label newLabel();
  void place(Label Here);
  void jump(Label To) { emit(Op::Jump).Number = int64_t(To); }
  Instruction &branch(Register Truth, Label IfTrue, Label IfFalse);
  /// Runs \p Then or \p Else, by \p Truth.
  void choose(Register Truth, llvm::function_ref<void()> Then,
              llvm::function_ref<void()> Else);

  /// Starts a local in the scope at \p InDepth, and gives its address.
  Instruction &declare(StringRef Name, unsigned InDepth);
  Register temporary() { return declare("", Depth).Dest; }
  void leave(unsigned FromDepth) { emit(Op::Leave).Number = FromDepth; }

  /// Turns the labels into indices. False if the function is too large.
  bool finish();

  /// Where the next instruction is said to be.
  SourceLocation Here;
  unsigned Depth = 0, Locals = 0;
  /// The registers from this one on are free.
  unsigned Free = FirstArgument;

private:
  void markKeeps();

  Catalogue &Names;
  Function &Out;
  std::vector<uint32_t> Labels;
  bool IsTooLarge = false;
};

} // namespace clang::tidy::d3d12::vm

#endif
