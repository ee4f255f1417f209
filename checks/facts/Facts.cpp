#include "checks/facts/Facts.h"
#include "llvm/ADT/STLExtras.h"

namespace clang::tidy::d3d12 {

CellId Fact::written() const {
  switch (Kind) {
  case Op::Declare:
  case Op::Set:
  case Op::Copy:
  case Op::Acquire:
  case Op::Reset:
  case Op::Forget:
  case Op::Destroy:
    return Cell;
  default:
    return NoId;
  }
}

BlockId FactGraph::blockOf(FactId Id) const {
  return llvm::partition_point(Blocks,
                               [&](const Block &B) { return B.End <= Id; }) -
         Blocks.begin();
}

void print(OutcomeSet Set, llvm::raw_ostream &OS) {
  printFlags(Set, {"negative", "zero", "positive", "throws"}, OS);
}

void print(Fate Set, llvm::raw_ostream &OS) {
  printFlags(Set,
             {"null", "released", "stored", "escaped", "addrefed", "shared",
              "recorded", "referenced", "dereferenced", "adopted", "read",
              "used", "retained", "kept"},
             OS);
}

void print(GpuStep Set, llvm::raw_ostream &OS) {
  printFlags(Set, {"submitted", "may-have-waited", "waited", "unloaded"}, OS);
}

void print(Fact::Flag Set, llvm::raw_ostream &OS) {
  static constexpr const char *Words[] = {
      "failed",      "unknown",     "borrowed",     "may-be-null",
      "doubtful",    "sole",        "handle",       "must-check",
      "ends-search", "may-replace", "may-lack",     "view",
      "move",        "adopts",      "dereferences", "only-compares",
      "may-retain",  "will-retain", "may-keep",     "count-is-read",
      "perhaps",     "unseen",      "bytewise",     "by-callee",
      "implicit"};
  printFlags(Set, Words, OS);
}

static void dumpRange(const Range &R, llvm::raw_ostream &OS) {
  OS << " [";
  if (R.Low != Range::Min)
    OS << R.Low;
  OS << "..";
  if (R.High != Range::Max)
    OS << R.High;
  if (R.Hole != Range::Min)
    OS << " but " << R.Hole;
  if (R.HoleEnd != R.Hole)
    OS << ".." << R.HoleEnd;
  OS << ']';
}

void FactGraph::dump(llvm::raw_ostream &OS) const {
  static constexpr const char *Names[] = {
      "declare", "set",    "copy",   "assume", "compare", "acquire", "addref",
      "release", "reset",  "use",    "stash",  "escape",  "expose",  "forget",
      "destroy", "tie",    "record", "submit", "wait",    "unload",  "obscure",
      "call",    "unwind", "jump",   "exit"};
  static_assert(std::size(Names) == unsigned(Op::Exit) + 1);
  for (const auto &[Id, B] : llvm::enumerate(Blocks)) {
    OS << 'B' << Id << ":\n";
    for (FactId I = B.Begin; I != B.End; ++I) {
      const Fact &F = Facts[I];
      OS << "  " << Names[unsigned(F.Kind)];
      for (CellId C : {F.Cell, F.Source})
        if (C != NoId)
          OS << ' ' << Cells[C].Name << '#' << C;
      if (F.Kind == Op::Set || F.Kind == Op::Assume)
        dumpRange(F.Value, OS);
      if (F.Kind == Op::Exit)
        print(setOf(Outcome(F.Number)), OS);
      else if (F.Kind >= Op::Unwind)
        OS << ' ' << int32_t(F.Number);
      print(F.Flags, OS);
      OS << '\n';
    }
    for (BlockId Next : B.Next)
      OS << "  -> B" << Next << '\n';
  }
}

} // namespace clang::tidy::d3d12
