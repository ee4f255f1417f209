// What the calls of the SDK and of other libraries do to counts.

#include "checks/machine/Machine.h"

namespace clang::tidy::d3d12::vm {

/// Whether the path goes on after \p Held is used.
bool Machine::use(State &S, const Value &Held) {
  const Object *Known = S.find(Held);
  if (!Known || !Known->IsDead || (Known->IsBlock && !Known->IsFreed))
    return !S.HasEnded;
  const Account *Books = S.Books.exact(Held.Base);
  if (Books && !Books->IsProbed && !S.HasEnded &&
      (S.Books.IsHandled || !S.Books.MayHaveQuit) &&
      Books->Sort != Account::Handle &&
      (!Books->Guess || !openGuess(S, Held.Base) ||
       Books->Guess == openGuess(S, Held.Base))) {
    miscount(S, Miscount::UsedAfterRelease, Held);
    // One fault is not to hide the next.
    if (Books->Sort == Account::Reference) {
      S.Books.lose(Held.Base);
      S.Objects[Held.Base] = {};
      return true;
    }
  }
  S.HasEnded |= Goal == Aim::Counts;
  return !S.HasEnded;
}

void Machine::lend(State &S, const Instruction &I, const Argument &Each) {
  Memory Places(W, S);
  const Value Given = reg(S, Each.Value);
  const auto Step = ApiStep(I.Detail);
  // A command list, a descriptor or a plain function holds no reference.
  const bool Keeps = (I.A || I.has(Trait::New | Trait::Keeps) ||
                      Step == ApiStep::MakeDevice || !Each.IsObject) &&
                     Step != ApiStep::MakeOpenList &&
                     (Step < ApiStep::MakeView || Step > ApiStep::Submit);
  auto Lend = [&](Place, const Value &V) {
    if (Object *Known = S.find(V); Known && Known->IsBlock)
      Places.share(V);
    else if (Known)
      Known->IsShared |= Keeps;
  };
  const Account *Known = S.Books.find(Given.symbol());
  // A library may throw for it.
  S.HasEnded |= !I.A && S.Books.isStatus(Given) && !I.has(Trait::Text);
  if (Known && Each.IsObject && !I.has(Trait::Takes))
    use(S, Given);
  // The SDK uses the first object of an array that it is given.
  if (I.A && Each.IsArray && Given.Kind == Value::Address &&
      S.Memory.contains(Given.Base))
    use(S, load(S, Given));
  // As a plain pointer, such as a thread's argument, a handle goes out of
  // sight.
  const bool Reads = Known && Known->Sort == Account::Handle
                         ? Each.IsObject
                         : Each.Access == Argument::Reads;
  if (Reads && !I.has(Trait::Takes) && (I.A || Known || I.has(Trait::New))) {
    Lend(0, Given);
    if (const Place Target =
            S.Books.Accounts.empty() ? 0 : W.knownTarget(Given))
      Places.forEach(Target, 2, Lend);
  } else if (Reads) {
    Places.share(Given);
  } else {
    // A library keeps no iterator, and no pointer to the object that it is.
    const Place Target = W.knownTarget(Given);
    if (!I.A && (Given.symbol() ||
                 (W[Target].Kind != PlaceInfo::Element &&
                  (&Each != I.Arguments.data() || !I.has(Trait::Holds)))))
      expose(S, Given);
    Places.lose(Given);
  }
}

void Machine::fill(State &S, const Instruction &I, const Value &Out,
                   Symbol Source) {
  const Account *From = S.Books.find(Source);
  // One of several results may hold the others.
  const bool IsNew = I.has(Trait::New) &&
                     llvm::count_if(I.Arguments, [](const Argument &Each) {
                       return Each.Access == Argument::Fills;
                     }) == 1;
  Account Inherited;
  Inherited.Twin = I.is(ApiStep::Query) ? Source : 0;
  Inherited.Library = From ? From->Library
                      : I.Kind == Op::Api && I.Index
                          ? W.symbol(reg(S, I.Index).symbol()).Source
                          : 0;
  Inherited.KeepsDeviceAlive =
      I.is(ApiStep::MakeDevice) || (From && From->KeepsDeviceAlive);
  // What is made from an object may hold it.
  if (Source)
    S.Objects[Source].IsShared = true;
  // A call with no status may as well read the pointer, or fill an array.
  const bool Gives =
      I.has(Trait::Status) || (Source && I.Arguments.size() == 1 &&
                               Code.spelling(I.Label).starts_with("Get"));
  const Place Target = W.target(Out);
  if (!Gives || I.has(Trait::Takes))
    Memory(W, S).share(Out);
  if (!Target || !Gives) {
    noteDrop(S, Target, Out.Frame, /*IsReplaced=*/true);
    return Target ? Memory(W, S).write(Target, W.fresh()) : void();
  }
  const Value New = W.fresh({IsNew ? SymbolInfo::Made : SymbolInfo::Lost});
  S.Bounds[{New.Base, 0}] = Range::atLeast(1);
  S.Objects[New.Base] = {1, /*IsShared=*/!IsNew};
  Account &Own = open(S, New.Base, Account::Reference);
  // A stranger's object may have only one of the interfaces that are asked for.
  for (const auto &[Id, Other] : S.Books.Accounts)
    if (Inherited.Twin && Other.Twin == Source && Other.isOwed() &&
        !Other.Homes.empty() && !W.isLasting(Other.Homes.back().Where))
      Own.IsLost = true;
  Own.Twin = Inherited.Twin;
  Own.Library = Inherited.Library;
  Own.KeepsDeviceAlive = Inherited.KeepsDeviceAlive;
  store(S, Out, New, /*IsReference=*/false);
}

/// With an object that may as well be null.
void Machine::fillPerhaps(State &S, const Value &Out, bool IsShared) {
  const Value New = W.fresh({SymbolInfo::Lost, /*IsFree=*/true});
  S.Objects[New.Base] = {1, IsShared};
  open(S, New.Base, Account::Reference).MayBeNull = true;
  store(S, Out, New, /*IsReference=*/false);
}

/// The first and the last slot that a getter fills stand for all.
void Machine::fillSlots(State &S, const Value &First, const Value &Length) {
  const Place Start = W.target(First);
  if (!Length.isConstant() || Length.Offset < 2 ||
      W[Start].Kind != PlaceInfo::Element || W[Start].Base)
    return;
  const Place Last =
      W.element(W[Start].Parent, 0, W[Start].Index + Length.Offset - 1);
  fillPerhaps(S, First, /*IsShared=*/true);
  fillPerhaps(S, {Value::Address, Last, 0, 0, First.Frame}, /*IsShared=*/true);
}

void Machine::fillAll(State &S, const Instruction &I, Symbol Source) {
  for (const Argument &Each : I.Arguments) {
    const Value Out = reg(S, Each.Value);
    if (Out.isNull() || S.HasEnded)
      continue;
    if (Each.Access == Argument::Fills)
      fill(S, I, Out, Source);
    else if (Each.Access == Argument::Explains)
      fillPerhaps(S, Out, /*IsShared=*/false);
    else if (Each.Access == Argument::Complains)
      store(S, Out, {}, /*IsReference=*/false);
    if (Each.Access == Argument::Fills && Each.Length)
      fillSlots(S, Out, reg(S, Each.Length));
  }
}

void Machine::fillNone(State &S, const Instruction &I) {
  for (const Argument &Each : I.Arguments) {
    const Place Out =
        Each.Access >= Argument::Fills ? W.target(reg(S, Each.Value)) : 0;
    if (!Out)
      continue;
    S.Books.lose(Memory(W, S).read(Out).symbol());
    Memory(W, S).write(Out, {});
    if (Each.Access >= Argument::Explains)
      fillPerhaps(S, reg(S, Each.Value), /*IsShared=*/false);
  }
}

/// A list has two items at most, and its end is no failure.
void Machine::enumerate(State &S, const Instruction &I, States &Forked) {
  constexpr int64_t NotFound = int32_t(0x887A0002);
  constexpr unsigned Items = 2;
  if (!I.A || !I.has(Trait::Status)) {
    reg(S, I.Dest) = W.fresh();
    return;
  }
  const bool Repeats = !S.Loops.empty() && S.Loops.back().Frame == depth();
  if (!Repeats)
    return fail(S, I, Forked);
  S.HasEnded = S.Loops.back().Turns >= Items;
  State &Other = Forked.emplace_back(S);
  Other.HasEnded = false;
  reg(Other, I.Dest) = Value::of(NotFound);
  fillNone(Other, I);
}

/// Whether \p In can tell that \p Call has failed, if only by a null that it
/// detaches.
static bool isHeeded(const Instruction &Call, const Routine &In) {
  auto Detaches = [](const Instruction &I) {
    return I.Kind == Op::Smart && SmartStep(I.Detail) == SmartStep::Detach &&
           I.has(Trait::Takes);
  };
  return Call.has(Trait::Used | Trait::Keeps) ||
         (Call.has(Trait::New) && llvm::any_of(In.Body.Code, Detaches));
}

/// Adds the path on which \p I fails, the first time that a caller comes to it.
void Machine::fail(State &S, const Instruction &I, States &Forked) {
  constexpr size_t MaxFailures = 32;
  constexpr unsigned Allowance = 3000;
  if (!InjectsFailures || S.Books.Failure || !I.has(Trait::Status) ||
      !isHeeded(I, *Frames.back().In) || Failed.size() == MaxFailures ||
      !Failed
           .insert(
               llvm::hash_combine(&I, Frames[depth() - !!depth()].At,
                                  S.Loops.empty() || !S.Loops.back().Turns) >>
               1)
           .second)
    return;
  State &Other = Forked.emplace_back(S);
  Budget -= S.size() / 16;
  const Value Status = reg(Other, I.Dest) =
      W.fresh({SymbolInfo::Lost, /*IsFree=*/true});
  Other.Bounds[{Status.Base, 0}] = Range::negative();
  Ledger &Books = Other.Books;
  Books.Failure = trail(depth());
  Books.Status = Status.Base;
  Books.Progress = S.Progress;
  Books.Deadline = Other.Done.Steps + Allowance;
  Books.IsDeviceLost = I.is(ApiStep::CheckRemoval) || I.is(ApiStep::Present) ||
                       I.is(ApiStep::Resize);
  fillNone(Other, I);
}

/// Whether \p Held is a field that a failure has left unfilled, for code that
/// has meant to survive that.
bool Machine::meetsHalfBuilt(const State &S, const Value &Held) const {
  const Ledger &Books = S.Books;
  const bool CleansUp =
      Books.IsHandled || (Books.IsTested && Books.Progress == S.Progress);
  return CleansUp && !Books.IsRough && W.isLasting(Held.From) &&
         !openGuess(S, 0);
}

/// Whether a teardown is running, and has come here without a guess.
bool Machine::isSureTeardown(const State &S) const {
  const auto First = llvm::find_if(Frames, [](const Frame &Each) {
    const Routine &In = *Each.In;
    return In.Body.Role == Function::Destructor ||
           (In.may(Effect::Releases) && In.may(Effect::Counts) &&
            !In.may(Effect::Obtains | Effect::Presents));
  });
  return First != Frames.end() &&
         S.Registers[First->Base + NoRegister].Offset == S.Done.Guesses;
}

void Machine::releaseByHand(State &S, const Instruction &I, const Value &Held) {
  if (Goal == Aim::Counts &&
      (Held.isNull() || W.symbol(Held.symbol()).IsUnset)) {
    if (meetsHalfBuilt(S, Held))
      miscount(S,
               Held.isNull() ? Miscount::ReleasedNull : Miscount::ReleasedUnset,
               Held);
    S.HasEnded = true;
    return;
  }
  if (Account *Known = I.has(Trait::Used) ? accountFor(S, Held) : nullptr)
    Known->IsProbed |= Known->Sort == Account::Reference;
  const Value Count =
      releaseReference(S, Held, kindOf(I.Class), /*ByHand=*/true);
  if (!S.HasEnded)
    reg(S, I.Dest) = Count;
}

/// Reports what a smart pointer will release too late. A raw one is reported if
/// it is released.
void Machine::outlive(State &S, Miscount::FaultKind Kind, Symbol Library) {
  llvm::SmallVector<Symbol> Objects;
  for (const auto &[Id, Each] : S.Books.Accounts)
    if (Each.isOwed() &&
        (Library ? Each.Library == Library
                 : Each.KeepsDeviceAlive && Each.Gained < S.Books.Failure))
      Objects.push_back(Id);
  llvm::sort(Objects);
  for (const Symbol Id : Objects) {
    Account &Each = *S.Books.find(Id);
    const Home *Holder = llvm::find_if(Each.Homes, [&](const Home &Held) {
      return !Held.Dropped && (W[Held.Where].IsSmart || !Library);
    });
    if (Holder != Each.Homes.end())
      miscount(S, Kind, Id, Holder->Where, trail(depth()));
    else if (Library)
      Each.Unloaded = trail(depth());
  }
}

/// It is the result, or goes to the argument that the instruction numbers.
void Machine::makeHandle(State &S, const Instruction &I, States &Forked) {
  if (I.Number >= 0)
    fail(S, I, Forked);
  const Value Handle = W.fresh({SymbolInfo::Made});
  open(S, Handle.Base, Account::Handle);
  if (I.Number >= 0)
    store(S, argument(S, I, I.Number), Handle, /*IsReference=*/false);
  else
    reg(S, I.Dest) = Handle;
}

void Machine::countedCall(State &S, const Instruction &I, States &Forked) {
  const Value Receiver = I.A ? reg(S, I.A) : Value(), First = argument(S, I, 0);
  setResult(S, I);
  if (I.is(ApiStep::Release))
    return releaseByHand(S, I, Receiver);
  if (I.A && Receiver.isNull() && meetsHalfBuilt(S, Receiver) &&
      isSureTeardown(S))
    miscount(S, Miscount::UsedNull, Receiver);
  if (I.A && Receiver.Kind == Value::Number)
    Numbers(W, S).assume(
        {Relation::Equal, Receiver, {}, false, /*IsNegated=*/true});
  if (!use(S, Receiver))
    return;
  S.Progress += I.A != NoRegister;
  if (Account *Used = S.Books.find(Receiver.symbol()))
    Used->UsedIn = Turn;
  switch (ApiStep(I.Detail)) {
  case ApiStep::AddRef:
    if (const Value Count = addReference(S, Receiver); !S.HasEnded)
      reg(S, I.Dest) = Count;
    return;
  case ApiStep::Clear:
    if (const Place Start = W.target(First);
        Start && (I.A || argument(S, I, 1).isNull())) {
      const bool IsFirst =
          W[Start].Kind == PlaceInfo::Element && !W[Start].Index;
      noteDrops(S, IsFirst ? W[Start].Parent : Start, depth());
      return Memory(W, S).zero(Start);
    }
    break;
  case ApiStep::MakeHandle:
    return makeHandle(S, I, Forked);
  case ApiStep::CloseHandle:
    if (const Account *Known = S.Books.exact(First.symbol());
        Known && Known->Sort == Account::Handle)
      debit(S, First, /*ByHand=*/false);
    return;
  case ApiStep::FindFunction:
    W.symbol(reg(S, I.Dest).Base).Source = First.symbol();
    return;
  case ApiStep::Unload:
    return First.symbol() ? outlive(S, Miscount::OutlivesLibrary, First.Base)
                          : void();
  case ApiStep::MakeDevice:
    if (S.Books.IsDeviceLost && !argument(S, I, 3).isNull())
      outlive(S, Miscount::OutlivesDevice, 0);
    break;
  default:
    break;
  }
  // An object of the user's may answer for any of its parts.
  if (const Object *Own = S.find(Receiver);
      Receiver.Kind == Value::Address || (Own && Own->IsBlock))
    Memory(W, S).lose(Receiver);
  else if (I.is(ApiStep::Enumerate))
    enumerate(S, I, Forked);
  else
    fail(S, I, Forked);
  for (const Argument &Each : I.Arguments)
    if (Each.Access < Argument::Fills)
      lend(S, I, Each);
  fillAll(S, I, Receiver.symbol());
}

} // namespace clang::tidy::d3d12::vm
