// The order of instructions: branches, loops, and which paths are kept.

#include "checks/timeline/Machine.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/STLExtras.h"

namespace clang::tidy::d3d12::gpu {

/// The turns of a loop that submits work. That is once round a ring of four.
static constexpr unsigned MaxFrames = 6;
/// The turns of any other loop: of unknown length, of a known one if they are
/// costly, and if they are cheap.
static constexpr unsigned UnknownTurns = 2, CostlyTurns = 4, CheapTurns = 32;

void thin(States &All, size_t MaxStates) {
  constexpr size_t MaxAlike = 2;
  llvm::erase_if(All, [](const State &S) { return S.HasEnded; });
  if (All.size() <= MaxStates / 2)
    return;
  llvm::SmallVector<State *, 16> Order(llvm::make_pointer_range(All)), Kept;
  llvm::SmallDenseMap<size_t, size_t, 8> Alike;
  auto Keep = [&](size_t Most, size_t MostAlike, auto Rank) {
    llvm::sort(Order, [&](const State *A, const State *B) {
      return std::pair(Rank(*B), A) < std::pair(Rank(*A), B);
    });
    for (State *Each : Order) {
      if (Kept.size() >= Most || llvm::is_contained(Kept, Each))
        continue;
      size_t &Count =
          Alike[llvm::hash_combine(Each->History, Each->Result.isConstant(),
                                   Each->Result.Offset) >>
                1];
      if (Count < MostAlike) {
        ++Count;
        Kept.push_back(Each);
      }
    }
  };
  auto Progress = [](const State &S) { return S.Progress; };
  // The paths that have waited least are the nearest to a fault.
  auto Backlog = [](const State &S) {
    return std::pair(llvm::popcount(S.Gpu.Pending), S.Progress);
  };
  Keep(1, 1, Progress);
  Keep(MaxStates / 2 + 1, 1, Backlog);
  Keep(MaxStates, 1, Progress);
  Keep(MaxStates, MaxAlike, Progress);
  States Few;
  for (State *Each : Kept)
    Few.push_back(std::move(*Each));
  All = std::move(Few);
}

State::Loop *Machine::loopOf(State &S, Register Id) {
  for (State::Loop &Each : llvm::reverse(S.Loops))
    if (Each.Frame == depth() && Each.Id == Id)
      return &Each;
  return nullptr;
}

static unsigned turnsAllowed(const State &S, const State::Loop &Loop) {
  constexpr unsigned CheapSteps = 3000;
  return S.Done.Submits != Loop.AtEntry.Submits           ? MaxFrames
         : S.Done.Steps - Loop.AtEntry.Steps > CheapSteps ? CostlyTurns
                                                          : CheapTurns;
}

/// Closes one of \p Sides, or opens the exit. True if that ends the loop early.
bool Machine::limitLoop(State &S, const Instruction &I, const Condition &Test,
                        std::array<bool, 2> &Sides) {
  State::Loop *Loop = loopOf(S, I.B);
  if (!Loop)
    return false;
  bool &Leaves = Sides[I.has(Trait::ExitsIfTrue)],
       &Stays = Sides[!I.has(Trait::ExitsIfTrue)];
  const bool Counts = I.has(Trait::MayCut) &&
                      (Test.Left.isConstant() || Test.Right.isConstant());
  const bool Submits = S.Done.Submits != Loop->AtEntry.Submits;
  const bool Polls = S.Done.Polls != Loop->AtEntry.Polls;
  Loop->IsLimited = Submits ? Counts : !Polls;
  if (Leaves && Stays) {
    // An unknown count is taken to be two, which makes a ring of two.
    Leaves = !Counts || Polls || Loop->Turns >= UnknownTurns;
    Stays = Loop->Turns < (Submits ? MaxFrames : UnknownTurns);
    return false;
  }
  if (Leaves || !Loop->IsLimited || Loop->Turns < turnsAllowed(S, *Loop))
    return false;
  std::swap(Leaves, Stays);
  return true;
}

bool Machine::repeat(State &S, const Instruction &I) {
  State::Loop *Loop = loopOf(S, I.B);
  return Loop && ++Loop->Turns <=
                     (Loop->IsLimited ? CheapTurns : turnsAllowed(S, *Loop));
}

void Machine::branch(State S, const Instruction &I, Agenda &Next) {
  Numbers Math(W, S);
  const Value Truth = reg(S, I.A);
  const Condition Test = Math.conditionOf(Truth);
  const std::optional<FenceTest> Poll = Fences(W, S).asFenceTest(Test);
  std::optional<bool> Known =
      Poll ? Fences(W, S).isReached(Poll->Target) : Math.decide(Test);
  if (Poll && Known)
    Known = *Known == Poll->IsReachedIfTrue;
  bool IsGuess = !Poll && (Math.isGuess(Truth) ||
                           (I.has(Trait::OnFlag) && Truth.isConstant() &&
                            S.Done.Guesses != reg(S, NoRegister).Offset));
  std::array<bool, 2> Sides = {Known != true, Known != false};
  const bool IsCut = I.B && limitLoop(S, I, Test, Sides);
  const State::Loop *Loop = I.B ? loopOf(S, I.B) : nullptr;
  // A frame loop may end after any frame.
  IsGuess =
      (IsGuess || IsCut) && !(Loop && Loop->AtEntry.Submits != S.Done.Submits);
  S.Done.Guesses += IsGuess && !Known;

  auto Take = [&](State Taken, bool Side) {
    Condition Held = Test;
    Held.IsNegated ^= !Side;
    if (Poll && Side == Poll->IsReachedIfTrue)
      Fences(W, Taken).assumeReached(Poll->Target, here());
    else if (!Poll && !IsCut)
      Numbers(W, Taken).assume(Held);
    const Effect Missed =
        IsGuess ? Branches.missedBy(*Frames.back().In, I, Side) : Effect::None;
    doubt(Taken, Missed);
    if (hasAny(Missed, Effect::Keeps))
      excuse(Taken);
    Next[Side ? I.Number : I.Index].push_back(std::move(Taken));
  };
  if (Sides[false] && Sides[true]) {
    Memory(W, S).sweep();
    Budget -= S.size() / 16;
    Take(S, true);
  }
  if (Sides[false] || Sides[true])
    Take(std::move(S), !Sides[false]);
}

void Machine::step(State &S, const Instruction &I, States &Forked) {
  switch (I.Kind) {
  case Op::Loop:
    if (State::Loop *Old = loopOf(S, I.Dest))
      *Old = {depth(), I.Dest, 0, S.Done};
    else
      S.Loops.push_back({depth(), I.Dest, 0, S.Done});
    return;
  case Op::Leave:
    return leave(S, I.Number);
  case Op::Smart:
    return smart(S, I);
  case Op::Assign:
    return assign(S, I);
  case Op::Delete:
    return deleteBlock(S, I);
  case Op::Insert:
    return insert(S, I);
  case Op::Erase:
    return erase(S, I);
  case Op::Api:
    return api(S, I, Forked);
  case Op::Gap:
    return gap(S, I.Label);
  case Op::Mention:
    for (const Routine *Each : Code.targets(I)) {
      doubt(S, Each->Effects);
      // It may be a scope guard.
      if (Each->may(Effect::Waits) &&
          Code.spelling(Each->Body.Spelling) == "operator()")
        excuse(S);
    }
    return;
  case Op::Stop:
    S.HasEnded = true;
    return;
  default:
    return access(S, I);
  }
}

static bool isJump(const Instruction &I) {
  return I.Kind == Op::Jump || I.Kind == Op::Branch || I.Kind == Op::Repeat ||
         I.Kind == Op::Return;
}

States Machine::run(const Routine &Body, States Entering) {
  if (Entering.empty())
    return {};
  const size_t Base = Entering.front().Registers.size() - Body.Body.Registers;
  Frames.push_back({&Body, nullptr, Base});
  Agenda Next;
  Next[0] = std::move(Entering);
  States Returned;
  while (!Next.empty() && Budget > 0) {
    uint32_t Index = Next.begin()->first;
    States Batch = std::move(Next.begin()->second);
    Next.erase(Next.begin());
    thin(Batch);
    // The batch goes on until it branches, or catches up with another.
    for (; !Batch.empty(); ++Index) {
      const Instruction &I = Body.Body.Code[Index];
      Frames.back().At = &I;
      Budget -= Batch.size();
      if (I.Kind == Op::Call) {
        calls(Batch, I);
      } else {
        States Forked;
        for (State &S : Batch) {
          ++S.Done.Steps;
          if (!isJump(I))
            step(S, I, Forked);
          else
            jump(std::move(S), I, Next, Returned);
        }
        if (isJump(I))
          break;
        llvm::move(Forked, std::back_inserter(Batch));
      }
      llvm::erase_if(Batch, [](const State &S) { return S.HasEnded; });
      if (Next.count(Index + 1)) {
        llvm::move(Batch, std::back_inserter(Next[Index + 1]));
        break;
      }
    }
  }
  Frames.pop_back();
  thin(Returned);
  return Returned;
}

void Machine::jump(State S, const Instruction &I, Agenda &Next,
                   States &Returned) {
  if (I.Kind == Op::Branch)
    return branch(std::move(S), I, Next);
  if (I.Kind != Op::Return) {
    if (I.Kind == Op::Jump || repeat(S, I))
      Next[I.Number].push_back(std::move(S));
    return;
  }
  S.Result = I.A ? reg(S, I.A) : Value();
  S.Result.IsUnsure |= I.A && S.Result.isConstant() &&
                       S.Done.Guesses != reg(S, NoRegister).Offset;
  S.Registers.resize(Frames.back().Base);
  if (S.Excused == depth())
    S.Excused.reset();
  llvm::erase_if(
      S.Loops, [&](const State::Loop &Each) { return Each.Frame == depth(); });
  Returned.push_back(std::move(S));
}

} // namespace clang::tidy::d3d12::gpu
