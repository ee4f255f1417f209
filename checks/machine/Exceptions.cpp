// The way of an exception. One that nothing in sight catches ends its path.

#include "checks/machine/Machine.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::d3d12::vm {

static const Handler *handlerOf(const Routine &In, const Instruction &I) {
  const uint32_t Index = &I - In.Body.Code.data();
  for (const Handler &Each : In.Body.Handlers)
    if (Each.Begin <= Index && Index < Each.End)
      return &Each;
  return nullptr;
}

void Machine::raise(State &S) {
  const bool IsCaught = CatchesAll || llvm::any_of(Frames, [](const Frame &F) {
                          return handlerOf(*F.In, *F.At);
                        });
  S.HasEnded |= Goal != Aim::Counts || !IsCaught;
  if (S.HasEnded)
    return;
  S.IsThrowing = S.Books.IsHandled = true;
  if (!S.Books.Failure)
    S.Books.Failure = trail(depth());
}

/// A constructor that throws destroys the parts that it has built, and the
/// destructor does not run.
void Machine::abandon(State &S, const Routine &Constructor, const Value &Self) {
  const Place Whole = W.knownTarget(Self);
  const Kind *Of = kindOf(Constructor.Body.Owner);
  if (!Whole)
    return;
  if (!Of || llvm::any_of(Of->Bases, std::mem_fn(&Kind::hasDestructor)))
    Memory(W, S).lose(Self);
  else if (Of != Memory(W, S).classOf(Whole) && Memory(W, S).classOf(Whole))
    return;
  if (!Constructor.Body.Delegates)
    S.Memory.erase(W.field(Whole, ClassField));
  destroy(S, Whole, depth());
  if (Account *Block = S.Books.find(Self.symbol()))
    Block->Balance = 0;
}

void Machine::divert(States &Batch, Agenda &Next, States &Returned) {
  const Routine &In = *Frames.back().In;
  for (State &S : Batch) {
    if (!S.IsThrowing || S.HasEnded)
      continue;
    // The destructors on the way run as usual.
    S.IsThrowing = false;
    const llvm::SaveAndRestore Unwinding(IsUnwinding, true);
    const Handler *Nearest = handlerOf(In, *Frames.back().At);
    leave(S, Nearest ? Nearest->Depth + 1 : 0);
    if (!Nearest && In.Body.Role == Function::Constructor)
      abandon(S, In, reg(S, FirstArgument));
    S.IsThrowing = !Nearest;
    if (!Nearest)
      finishFrame(S);
    (Nearest ? Next[Nearest->Target] : Returned).push_back(std::move(S));
    S = State();
    S.HasEnded = true;
  }
}

} // namespace clang::tidy::d3d12::vm
