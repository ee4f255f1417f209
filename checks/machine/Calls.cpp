// Calls of the user's functions, and which of them are entered.

#include "checks/machine/Machine.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::d3d12::vm {

bool hasFailed(const Routine &Body, const State &S) {
  if (S.IsThrowing)
    return true;
  if (Body.Body.Result == Function::Truth ||
      Body.Body.Result == Function::Address)
    return S.Result.isNull();
  const auto Known = S.Bounds.find({S.Result.symbol(), 0});
  return S.Result.isConstant()
             ? int32_t(S.Result.Offset) < 0
             : Known != S.Bounds.end() && Known->second.High < 0;
}

void Machine::pushFrame(State &S, const Routine &Callee,
                        llvm::ArrayRef<Value> Values) {
  const size_t Base = S.Registers.size();
  // The register that stands for none keeps the count of guesses at the entry,
  // and is unsure once one has passed a return by.
  S.Registers.push_back(Value::of(S.Done.Guesses));
  const size_t Wanted = Callee.Body.Parameters.size() + 1;
  llvm::append_range(S.Registers, Values.take_front(Wanted));
  for (size_t Given = Values.size(); Given < Wanted; ++Given)
    S.Registers.push_back(W.fresh());
  S.Registers.resize(Base + Callee.Body.Registers);
}

States Machine::call(const Routine &Entry, States Before,
                     llvm::ArrayRef<Value> Given) {
  ++Turn;
  Failed.clear();
  if (Entry.Body.Form != Function::Whole)
    return {};
  llvm::SmallVector<Value> Values{
      W.fresh({Goal == Aim::Counts && !IsDriven ? SymbolInfo::Parameter
                                                : SymbolInfo::Lost})};
  TurnStart = Values.front().Base;
  // A later turn may be given what an earlier one has made.
  const auto Origin = Turn == 1 ? SymbolInfo::Parameter : SymbolInfo::Lost;
  for (size_t Left = Entry.Body.Parameters.size(); Left; --Left)
    Values.push_back(
        W.fresh({Origin, /*IsFree=*/Entry.Uses.empty() && !IsDriven}));
  for (const Value &Each : llvm::drop_begin(Values))
    W.symbol(Each.Base).IsArgument = true;
  llvm::copy(Given.take_front(Values.size() - 1), Values.begin() + 1);
  if (const size_t Own = Entry.Body.OwnerAt; Own && !Given.empty())
    std::rotate(&Values[1], &Values[2], &Values[1] + Own + 1);
  for (State &S : Before) {
    S.Books.Deadline = 0;
    S.Books.Guess = {};
    pushFrame(S, Entry, Values);
  }
  return run(Entry, std::move(Before));
}

const Routine *Machine::calleeOf(State &S, const Instruction &I) {
  const llvm::ArrayRef<const Routine *> Targets = Code.targets(I);
  if (I.has(Trait::Borrows))
    return nullptr;
  if (const Value Key = I.A ? reg(S, I.A) : Value();
      Key.isConstant() && Key.Offset)
    return Code.routine(Key.Offset, Frames.back().In->Body.At.File);
  if (!I.has(Trait::Virtual))
    return Targets.size() == 1 ? Targets.front() : nullptr;
  const Place Object = follow(S, reg(S, I.Arguments.front().Value));
  if (const Kind *Exact = Object ? Memory(W, S).classOf(Object) : nullptr)
    if (const Name Key = Code.overrider(*Exact, I.Number))
      return Code.routine(Key, Exact->Declared.At.File);
  const Kind *Static = kindOf(I.Class);
  return Targets.size() == 1 && !Code.mayLeaveSight(I) &&
                 (Seen.IsWhole || (Static && !Static->Declared.InHeader))
             ? Targets.front()
             : nullptr;
}

const Routine *Machine::ownMethod(State &S, const Instruction &I) {
  if (I.Kind != Op::Api || !I.A || I.is(ApiStep::AddRef) ||
      I.is(ApiStep::Release))
    return nullptr;
  const Value Receiver = reg(S, I.A);
  const Account *Known = S.Books.exact(Receiver.symbol());
  if (!Known || Known->Sort != Account::SelfCounting ||
      S.find(Receiver)->IsDead)
    return nullptr;
  const Routine *Body =
      Code.method(Memory(W, S).classOf(W.target(Receiver)), I.Label);
  return Body && Body->Body.Parameters.size() == I.Arguments.size() + 1 &&
                 isWorthEntering(*Body)
             ? Body
             : nullptr;
}

static bool ordersWork(const Routine &Body) {
  return Body.may(Effect::MakesVital | Effect::OpensList |
                  Effect::ResetsAllocator | Effect::Submits | Effect::Signals |
                  Effect::Presents | Effect::Waits | Effect::Resizes);
}

bool Machine::isWorthEntering(const Routine &Callee) const {
  constexpr size_t MaxDepth = 40;
  constexpr uint32_t MaxRelated = 6000, MaxUnrelated = 600, MaxUncounted = 150;
  // One turn of a recursion shows what it does to a count.
  if (Callee.Body.Form != Function::Whole || Frames.size() >= MaxDepth ||
      llvm::count_if(Frames, [&](const Frame &F) { return F.In == &Callee; }) >
          (Goal == Aim::Counts))
    return false;
  // What is left of the budget is for the callers to finish with.
  if (Goal == Aim::Counts)
    return Callee.Size <= MaxUncounted ||
           (Budget > MaxRelated && Callee.may(Effect::Moves | Effect::Passes));
  if (constexpr long Reserve = 40000; Budget < Reserve)
    return Callee.Size <= MaxUnrelated;
  return ordersWork(Callee) ||
         Callee.Size <=
             (Callee.may(Effect::Moves | Effect::Records | Effect::Lends)
                  ? MaxRelated
                  : MaxUnrelated);
}

States Machine::enter(const Routine &Callee, const Instruction &I,
                      States Entering) {
  // The few paths that are kept may all end in a long function. The caller then
  // goes on without it, unless it is what the run is about.
  constexpr uint32_t Long = 150;
  States Spare;
  if (Callee.Size > Long && Callee.may(Effect::Moves) && I.Kind == Op::Call &&
      (Goal == Aim::Counts ? !Entering.front().Books.Failure
                           : !ordersWork(Callee)))
    Spare.push_back(Entering.front());
  States Returned = run(Callee, std::move(Entering));
  for (State &S : Returned)
    if (const Value Result = std::exchange(S.Result, {}); I.Dest)
      reg(S, I.Dest) = Result;
  // As with the SDK's objects, a call that nobody tests is known to succeed.
  auto IsUnheard = [&](State &S) {
    return (I.Kind == Op::Api || Goal == Aim::Timeline) && I.Dest &&
           I.has(Trait::Status) && !I.has(Trait::Used) &&
           reg(S, I.Dest).isConstant() && reg(S, I.Dest).Offset < 0;
  };
  if (!Spare.empty() || !llvm::all_of(Returned, IsUnheard))
    llvm::erase_if(Returned, IsUnheard);
  if (Spare.empty() ||
      llvm::any_of(Returned, [](const State &S) { return !S.Books.Failure; }))
    return Returned;
  State &S = Spare.front();
  S.Registers.resize(S.Registers.size() - Callee.Body.Registers);
  skipCall(S, I, &Callee, /*IsUnseen=*/false);
  Returned.insert(Returned.begin(), std::move(S));
  return Returned;
}

Value Machine::callInPlace(State &S, const Routine &Body, const Value &Self) {
  const llvm::SaveAndRestore Succeeds(InjectsFailures, false);
  pushFrame(S, Body, {Value(), Self});
  const Value Outer = S.Result;
  States After(1);
  std::swap(After.front(), S);
  After = run(Body, std::move(After));
  llvm::erase_if(After, std::mem_fn(&State::IsThrowing));
  S.HasEnded = After.empty();
  if (S.HasEnded)
    return {};
  // One that leaves work running, if there is any, or has released the most.
  auto Rank = [](const State &Each) {
    return std::tuple(
        !Each.Gpu.Pending, Each.Books.Doubts,
        -llvm::count_if(llvm::make_second_range(Each.Books.Accounts),
                        std::mem_fn(&Account::Released)));
  };
  S = std::move(*llvm::min_element(After, [&](const State &A, const State &B) {
    return Rank(A) < Rank(B);
  }));
  return std::exchange(S.Result, Outer);
}

/// A virtual call on an object of unknown class may run any of its few
/// overriders, each on a path of its own. That is a guess like a branch's.
/// Gives the body for each state of \p Batch, which grows.
llvm::SmallVector<const Routine *> Machine::calleesOf(States &Batch,
                                                      const Instruction &I) {
  constexpr size_t MaxOverriders = 3;
  llvm::SmallVector<const Routine *> Callees;
  for (State &S : Batch)
    Callees.push_back(I.Kind == Op::Api ? ownMethod(S, I) : calleeOf(S, I));
  if (Goal != Aim::Timeline || !Seen.IsWhole || !I.has(Trait::Virtual) ||
      I.has(Trait::Borrows))
    return Callees;
  const llvm::ArrayRef<const Routine *> Targets = Code.targets(I);
  const Effect Any = Code.effectsOf(I);
  if (Targets.size() > MaxOverriders || Code.mayLeaveSight(I) ||
      !hasAny(Any, Effect::Records | Effect::Submits | Effect::Keeps))
    return Callees;
  for (size_t Index = 0, Count = Batch.size(); Index != Count; ++Index) {
    if (Callees[Index] || Batch[Index].HasEnded)
      continue;
    for (const Routine *Each : Targets) {
      State Own = Batch[Index];
      Budget -= Own.size() / 16;
      ++Own.Done.Guesses;
      const Effect Missed = missedBy(Any & ~Each->Effects, Each->Effects);
      doubt(Own, Missed);
      if (hasAny(Missed, Effect::Keeps))
        excuse(Own, W.fresh().Base);
      Batch.push_back(std::move(Own));
      Callees.push_back(Each);
    }
    Batch[Index].HasEnded = true;
  }
  return Callees;
}

const Routine *Machine::startCall(State &S, const Instruction &I,
                                  const Routine *Callee, States &Forked) {
  const bool IsApi = I.Kind == Op::Api;
  if (IsApi && !Callee)
    step(S, I, Forked);
  if (S.HasEnded || (IsApi && !Callee))
    return nullptr;
  if (Callee && isWorthEntering(*Callee)) {
    llvm::SmallVector<Value, 8> Values{I.B ? reg(S, I.B) : W.fresh()};
    if (IsApi)
      Values.push_back(reg(S, I.A));
    for (const Argument &Each : I.Arguments)
      Values.push_back(reg(S, Each.Value));
    pushFrame(S, *Callee, Values);
    return Callee;
  }
  if (Callee)
    skipCall(S, I, Callee, /*IsUnseen=*/false);
  else
    skipCall(S, I, Code.targets(I),
             Code.mayLeaveSight(I) || (I.has(Trait::Virtual) && !Seen.IsWhole));
  if (Goal == Aim::Counts && !Callee && Code.targets(I).empty() &&
      !S.HasEnded) {
    fail(S, I, Forked);
    fillAll(S, I, 0);
  }
  return nullptr;
}

void Machine::calls(States &Batch, const Instruction &I) {
  States After;
  llvm::SmallVector<const Routine *> Callees = calleesOf(Batch, I);
  for (const auto &[S, Callee] : llvm::zip(Batch, Callees))
    Callee = startCall(S, I, Callee, After);
  llvm::SmallMapVector<const Routine *, States, 1> ByCallee;
  if (llvm::all_equal(Callees))
    ByCallee[Callees.front()] = std::move(Batch);
  else
    for (const auto &[S, Callee] : llvm::zip(Batch, Callees))
      ByCallee[Callee].push_back(std::move(S));
  for (auto &[Callee, Each] : ByCallee)
    join(After, Callee ? enter(*Callee, I, std::move(Each)) : std::move(Each));
  Batch = std::move(After);
}

void Machine::setResult(State &S, const Instruction &I) {
  if (I.Dest)
    reg(S, I.Dest) = I.has(Trait::Status) ? Value() : W.fresh();
  if (const Place Built = I.B ? W.target(reg(S, I.B)) : 0)
    Memory(W, S).reset(Built, Value::Opaque);
}

} // namespace clang::tidy::d3d12::vm
