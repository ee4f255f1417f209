// The order of instructions: branches, loops, and which paths are kept.

#include "checks/machine/Machine.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/STLExtras.h"

namespace clang::tidy::d3d12::vm {

/// The turns of a loop that submits work. That is once round a ring of four.
static constexpr unsigned MaxFrames = 6;
/// The turns of any other loop: of unknown length, of a known one if they are
/// costly, and if they are cheap.
static constexpr unsigned UnknownTurns = 2, CostlyTurns = 4, CheapTurns = 32;

static void keepFew(States &All, size_t MaxStates) {
  constexpr size_t MaxAlike = 2;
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
  // The paths that have waited or doubted least are the nearest to a fault.
  auto Backlog = [](const State &S) {
    return std::tuple(llvm::popcount(S.Gpu.Pending), -int(S.Books.Doubts),
                      S.Progress);
  };
  Keep(1, 1, Progress);
  Keep(MaxStates / 2 + 1, 1, Backlog);
  Keep(MaxStates, 1, Progress);
  Keep(MaxStates, MaxAlike, Progress);
  if (llvm::equal(Kept, llvm::make_pointer_range(All)))
    return;
  States Few;
  Few.reserve(Kept.size());
  for (State *Each : Kept)
    Few.push_back(std::move(*Each));
  All = std::move(Few);
}

void thin(States &All, size_t MaxStates) {
  constexpr size_t MaxForFailure = 2;
  llvm::erase_if(All, [](const State &S) { return S.HasEnded; });
  if (All.size() < 2 ||
      llvm::none_of(All, [](const State &S) { return S.Books.Failure; }))
    return keepFew(All, MaxStates);
  std::map<Trail, States> ByFailure;
  for (State &S : std::exchange(All, {}))
    ByFailure[S.Books.Failure].push_back(std::move(S));
  for (auto &[Failure, Some] : ByFailure) {
    keepFew(Some, Failure ? std::min(MaxStates, MaxForFailure) : MaxStates);
    llvm::move(Some, std::back_inserter(All));
  }
}

/// A long run is better finished on a few paths than cut short on many.
size_t Machine::maxStates() const {
  if (Goal != Aim::Timeline)
    return 4;
  return Budget > Granted / 4 * 3 ? 8 : Budget > Granted / 2 ? 4 : 2;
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

static bool isJump(const Instruction &I) {
  return I.Kind == Op::Jump || I.Kind == Op::Branch || I.Kind == Op::Repeat ||
         I.Kind == Op::Return;
}

static bool failsAssertion(const Routine &In, uint32_t Index) {
  const auto From = llvm::ArrayRef(In.Body.Code).drop_front(Index);
  const Instruction *Last = llvm::find_if(From, [](const Instruction &I) {
    return I.Kind == Op::Stop || isJump(I);
  });
  return Last != From.end() && Last->Kind == Op::Stop &&
         Last->has(Trait::Hinted);
}

/// The side on which \p I goes on, if it is an assertion that says nothing of
/// the GPU. One that polls is no wait for what the run has signalled, and with
/// no work running, one may fail only for data that a guess has made up.
std::optional<bool> Machine::passesOver(State &S, const Instruction &I,
                                        const std::optional<FenceTest> &Poll,
                                        std::optional<bool> Known) {
  std::optional<bool> Passes;
  if (Poll && !Known && Fences(W, S).firstToReach(Poll->Target))
    Passes = Poll->IsReachedIfTrue;
  else if (Known && S.Done.Guesses && !S.Gpu.Pending)
    Passes = !*Known;
  return Goal == Aim::Timeline && Passes &&
                 failsAssertion(*Frames.back().In, *Passes ? I.Index : I.Number)
             ? Passes
             : std::nullopt;
}

/// A \p Flag that the run has not set may say what a message has released.
Effect Machine::effectsOfSetter(const Value &Flag) {
  const Routine *Procedure = Code.windowProcedure();
  const bool MaySet = Procedure && W[Flag.From].Kind != PlaceInfo::Local &&
                      Procedure->Writes.mayHave(W.label(Flag.From)) &&
                      llvm::none_of(Frames, [&](const Frame &Each) {
                        return Each.In == Procedure;
                      });
  return MaySet ? Procedure->Effects & Effect::Releases : Effect::None;
}

/// A frame loop may end after any frame, and a count is guessed only once.
bool Machine::mayEndFreely(const State &S, const State::Loop &Loop,
                           bool IsSettled) const {
  return Loop.AtEntry.Submits != S.Done.Submits ||
         (Goal == Aim::Timeline && IsSettled && Loop.Turns >= UnknownTurns);
}

static void assume(World &W, State &S, const Condition &Held) {
  Numbers(W, S).assume(Held);
  if (Held.Which == Relation::Equal && !Held.IsNegated)
    S.Books.loseIfTwins(Held.Left.symbol(), Held.Right.symbol());
}

void Machine::noteChoice(const State &S, const Instruction &I,
                         const Value &Truth, bool Side, bool IsOpen) {
  if (!IsDriven || Goal != Aim::Counts)
    return;
  const SymbolInfo &Info = W.symbol(Truth.symbol());
  const bool IsTest = Info.Origin == SymbolInfo::Test;
  const Value &Left = IsTest ? Info.Holds.Left : Truth,
              &Right = Info.Holds.Right;
  const Place Source = soleSource(Left, Right);
  auto IsRecalled = [&](const Value &V) {
    return V.Base && V.Base < TurnStart && W.isLasting(V.From) &&
           W.symbol(V.Base).Origin != SymbolInfo::Initial;
  };
  Chosen.insert({Frames.back().In, &I, Side,
                 !IsOpen && W.isLasting(Source) ? W.label(Source) : 0,
                 IsOpen || S.Books.isStatus(Left),
                 IsOpen && (IsRecalled(Left) || IsRecalled(Right))});
}

/// Where \p S goes on. If it may go either way, a copy takes the other.
std::optional<uint32_t> Machine::branch(State &S, const Instruction &I,
                                        Agenda &Next) {
  Numbers Math(W, S);
  const Value Truth = reg(S, I.A);
  const Condition Test = Math.conditionOf(Truth);
  const std::optional<FenceTest> Poll = Fences(W, S).asFenceTest(Test);
  std::optional<bool> Known =
      Poll ? Fences(W, S).isReached(Poll->Target) : Math.decide(Test);
  if (Poll && Known)
    Known = *Known == Poll->IsReachedIfTrue;
  const std::array<uint32_t, 2> Targets = {I.Index, uint32_t(I.Number)};
  if (const std::optional<bool> Side = passesOver(S, I, Poll, Known))
    return Targets[*Side];
  bool IsGuess = !Poll && Math.isGuess(Truth);
  // An argument that says which key was pressed says nothing of the GPU.
  IsGuess &= Goal != Aim::Timeline || !I.has(Trait::Dispatches) ||
             !W.symbol(Test.Left.symbol()).IsArgument;
  std::array<bool, 2> Sides = {Known != true, Known != false};
  const bool IsCut = I.B && limitLoop(S, I, Test, Sides);
  const State::Loop *Loop = I.B ? loopOf(S, I.B) : nullptr;
  // The turn that is left out would have dealt with what the test has obtained.
  if (IsCut)
    S.Books.loseEach([&](const Account &Each) {
      return Each.Gained >= Loop->Start &&
             llvm::all_of(Each.Homes, [&](const Home &Held) {
               return !Held.Dropped && !W.isLasting(Held.Where);
             });
    });
  IsGuess =
      (IsGuess || IsCut) && !(Loop && mayEndFreely(S, *Loop, Known && !IsCut));
  S.Done.Guesses += IsGuess && !Known;
  if (IsGuess)
    doubt(S, effectsOfSetter(Truth));
  S.Books.IsTested |=
      S.Books.isStatus(Test.Left) || S.Books.isStatus(Test.Right);

  // A value that the run has not signalled may have been reached long ago.
  const bool IsStray =
      Poll && !Known && !Fences(W, S).firstToReach(Poll->Target);

  auto Take = [&](State &Taken, bool Side) {
    Condition Held = Test;
    Held.IsNegated ^= !Side;
    noteChoice(Taken, I, Truth, Side,
               /*IsOpen=*/!Known || (IsGuess && Truth.isConstant()));
    if (Poll && Side == Poll->IsReachedIfTrue)
      Fences(W, Taken).assumeReached(Poll->Target, here());
    else if (!Poll && !IsCut)
      assume(W, Taken, Held);
    if (IsGuess && Branches.of(*Frames.back().In, I).Sides[!Side].Returns)
      reg(Taken, NoRegister).IsUnsure = true;
    if (Goal == Aim::Timeline && (IsGuess || IsStray)) {
      guessWork(Taken, I, Side, /*OnlyHolders=*/!IsGuess);
    } else if (IsGuess && (!Known || IsCut || Truth.isConstant())) {
      guessCounts(Taken, I, Side, Test);
    }
    return Targets[Side];
  };
  if (Sides[false] && Sides[true]) {
    Memory(W, S).sweep();
    Budget -= S.size() / 16;
    Take(Next[Targets[true]].emplace_back(S), true);
  }
  if (!Sides[false] && !Sides[true])
    return std::nullopt;
  return Take(S, !Sides[false]);
}

void Machine::step(State &S, const Instruction &I, States &Forked) {
  switch (I.Kind) {
  case Op::Loop:
    if (!loopOf(S, I.Dest))
      S.Loops.push_back({depth(), I.Dest});
    *loopOf(S, I.Dest) = {depth(), I.Dest, 0, S.Done, Trail(Trails.size())};
    return;
  case Op::Done:
    if (const State::Loop *Ended = loopOf(S, I.B);
        Ended && Ended->AtEntry.Submits != S.Done.Submits && S.Gpu.Pending &&
        Frames.back().In->may(Effect::Dispatches) && waitsOnClosing(S))
      doubt(S, Effect::Waits);
    return;
  case Op::Leave:
    return leave(S, I.Number);
  case Op::Smart:
    return smart(S, I);
  case Op::Assign:
    return assign(S, I);
  case Op::Delete:
  case Op::Free:
    return deleteBlock(S, I);
  case Op::Find:
    reg(S, I.Dest) = find(S, I);
    return;
  case Op::Throw:
    return raise(S);
  case Op::Unwinding:
    reg(S, I.Dest) = Value::of(IsUnwinding);
    return;
  case Op::Insert:
    return insert(S, I);
  case Op::Splice:
    return splice(S, I);
  case Op::Erase:
    return erase(S, I);
  case Op::Api:
    return Goal == Aim::Counts ? countedCall(S, I, Forked) : api(S, I, Forked);
  case Op::Gap:
    return gap(S, I);
  case Op::Mention:
    for (const Routine *Each : Code.targets(I)) {
      if (I.has(Trait::Stable))
        continue;
      doubt(S, Each->Effects, Each->Names, Each->Writes);
      loseCounts(S, Each->Names);
      // It may be a scope guard.
      if (Each->may(Effect::Waits) && Each->Body.Role == Function::Lambda)
        excuse(S, ~Symbol(0));
    }
    return;
  case Op::Stop:
    S.HasEnded = true;
    return;
  default:
    return access(S, I);
  }
}

/// Takes each state past \p I. If all go on at one instruction, they stay in
/// \p Batch and that is the result.
std::optional<uint32_t> Machine::jumpAll(States &Batch, const Instruction &I,
                                         Agenda &Next, States &Returned) {
  if (I.Kind == Op::Return) {
    for (State &S : Batch)
      returnFrom(S, I);
    join(Returned, std::move(Batch));
    return std::nullopt;
  }
  llvm::SmallVector<std::optional<uint32_t>, 8> Targets;
  for (State &S : Batch)
    Targets.push_back(I.Kind == Op::Branch ? branch(S, I, Next)
                      : I.Kind == Op::Jump || repeat(S, I)
                          ? std::optional<uint32_t>(I.Number)
                          : std::nullopt);
  if (llvm::all_equal(Targets))
    return Targets.front();
  for (const auto &[S, Target] : llvm::zip(Batch, Targets))
    if (Target)
      Next[*Target].push_back(std::move(S));
  return std::nullopt;
}

/// Runs \p Batch from \p Index on, until it parts or another is to go first.
void Machine::advance(States &Batch, uint32_t Index, Agenda &Next,
                      States &Returned) {
  const std::vector<Instruction> &Body = Frames.back().In->Body.Code;
  States Forked;
  for (;;) {
    const Instruction &I = Body[Index++];
    Frames.back().At = &I;
    // The paths on which a call has failed have their deadlines.
    for (State &S : Batch) {
      Budget -= !S.Books.Failure || !InjectsFailures;
      S.HasEnded |= ++S.Done.Steps == S.Books.Deadline;
    }
    if (isJump(I)) {
      const std::optional<uint32_t> Target = jumpAll(Batch, I, Next, Returned);
      if (!Target || Budget <= 0)
        return;
      Index = *Target;
    } else if (I.Kind == Op::Call ||
               (I.Kind == Op::Api && llvm::any_of(Batch, [&](State &S) {
                  return ownMethod(S, I);
                }))) {
      calls(Batch, I);
      divert(Batch, Next, Returned);
    } else {
      for (State &S : Batch)
        step(S, I, Forked);
      if (!Forked.empty())
        join(Batch, std::exchange(Forked, {}));
      if (I.Kind == Op::Throw)
        divert(Batch, Next, Returned);
    }
    llvm::erase_if(Batch, [](const State &S) { return S.HasEnded; });
    if (Batch.empty())
      return;
    if ((!Next.empty() && Next.begin()->first <= Index) ||
        (isJump(I) && Batch.size() > 1))
      return join(Next[Index], std::move(Batch));
  }
}

States Machine::run(const Routine &Body, States Entering) {
  if (Entering.empty())
    return {};
  const size_t Base = Entering.front().Registers.size() - Body.Body.Registers;
  const unsigned Level =
      llvm::count_if(Frames, [&](const Frame &F) { return F.In == &Body; });
  Frames.push_back({&Body, nullptr, Base, Level, Trail(Trails.size())});
  Agenda Next;
  Next[0] = std::move(Entering);
  States Returned;
  while (!Next.empty() && Budget > 0) {
    auto [Index, Batch] = std::move(*Next.begin());
    Next.erase(Next.begin());
    thin(Batch, maxStates());
    advance(Batch, Index, Next, Returned);
  }
  Frames.pop_back();
  thin(Returned, maxStates());
  return Returned;
}

void Machine::finishFrame(State &S) {
  S.Registers.resize(Frames.back().Base);
  if (S.Excused == depth()) {
    S.Excused.reset();
    S.ExcusedBefore = 0;
  }
  llvm::erase_if(
      S.Loops, [&](const State::Loop &Each) { return Each.Frame == depth(); });
}

void Machine::returnFrom(State &S, const Instruction &I) {
  S.Result = I.A ? reg(S, I.A) : Value();
  if (W[S.Result.From].Kind == PlaceInfo::Local)
    notePayment(S, S.Result, S.Result.From);
  if (const SymbolInfo &Info = W.symbol(S.Result.symbol());
      Info.Origin == SymbolInfo::Test && S.Books.Failure && Info.IsFree)
    if (const std::optional<bool> Holds = Numbers(W, S).decide(Info.Holds)) {
      S.Result = Value::of(*Holds);
      S.Books.IsTested = true;
    }
  // Any guess may have set a variable, but few choose among the returns.
  const Value &AtEntry = reg(S, NoRegister);
  S.Result.IsUnsure |= I.A && S.Result.isConstant() &&
                       S.Done.Guesses != AtEntry.Offset &&
                       (AtEntry.IsUnsure || !I.has(Trait::Stable));
  if (const Routine &Body = *Frames.back().In;
      S.Books.Failure >= Frames.back().Start && S.Books.Failure)
    S.Books.IsHandled |=
        I.A ? hasFailed(Body, S) : &I != &Body.Body.Code.back();
  finishFrame(S);
}

} // namespace clang::tidy::d3d12::vm
