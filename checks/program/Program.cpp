#include "checks/program/Program.h"
#include "llvm/Support/raw_ostream.h"

namespace clang::tidy::d3d12::vm {

llvm::SmallVector<size_t, 2> successors(const Instruction &I, size_t Index) {
  switch (I.Kind) {
  case Op::Return:
  case Op::Throw:
  case Op::Stop:
    return {};
  case Op::Jump:
    return {size_t(I.Number)};
  case Op::Branch:
    return {size_t(I.Number), I.Index};
  default:
    return {Index + 1};
  }
}

std::string dump(const Function &Body, const Program &Unit) {
  static constexpr llvm::StringLiteral Ops[] = {
      "constant", "unknown", "copy",    "declare",   "local",  "global",
      "field",    "first",   "advance", "load",      "store",  "zero",
      "compute",  "compare", "assign",  "allocate",  "become", "delete",
      "free",     "leave",   "smart",   "count",     "find",   "insert",
      "erase",    "splice",  "jump",    "branch",    "loop",   "repeat",
      "done",     "return",  "throw",   "unwinding", "stop",   "call",
      "mention",  "api",     "gap"};
  static_assert(std::size(Ops) == size_t(Op::Gap) + 1);
  auto Spell = [&](Name Label) {
    const auto Found = Unit.Spellings.find(Label);
    return Found == Unit.Spellings.end() ? "" : Found->second;
  };
  std::string Text;
  llvm::raw_string_ostream Out(Text);
  Out << "program of '" << Spell(Body.Spelling) << "':\n";
  for (const Instruction &I : Body.Code) {
    Out << "  " << &I - Body.Code.data() << ": ";
    if (I.Dest)
      Out << 'r' << I.Dest << " = ";
    Out << Ops[size_t(I.Kind)];
    if (I.Detail)
      Out << '.' << unsigned(I.Detail);
    for (const Register Each : {I.A, I.B})
      if (Each)
        Out << " r" << Each;
    if (!Spell(I.Label).empty())
      Out << " '" << Spell(I.Label) << "'";
    if (I.Number && I.Kind != Op::Global && I.Kind != Op::Call)
      Out << ' ' << I.Number;
    if (I.Kind == Op::Branch)
      Out << " else " << I.Index;
    for (const Argument &Each : I.Arguments)
      Out << (&Each == I.Arguments.data() ? " with r" : ", r") << Each.Value;
    Out << '\n';
  }
  return Text;
}

} // namespace clang::tidy::d3d12::vm
