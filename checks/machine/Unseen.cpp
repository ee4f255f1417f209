// What code that is not followed may have done: a call that is not entered, a
// branch that is not taken, or a gap.

#include "checks/machine/Machine.h"
#include "llvm/ADT/STLExtras.h"

namespace clang::tidy::d3d12::vm {

void Machine::doubt(State &S, Effect May) {
  if (Goal != Aim::Timeline)
    return;
  const bool Orders =
      hasAny(May, Effect::Waits | Effect::MayWait | Effect::Signals |
                      Effect::Presents | Effect::Submits);
  const bool Reopens =
      hasAny(May, Effect::MayWait | Effect::Submits | Effect::OpensList);
  const bool Resets = hasAny(May, Effect::ResetsAllocator | Effect::MayWait);
  const bool Releases = hasAny(May, Effect::Releases);
  if (Orders)
    Fences(W, S).retire(~Work(0));
  if (hasAny(May, Effect::MayWait))
    Fences(W, S).doubtRequests();
  // Unseen code cannot submit a list that only a local has.
  if (Reopens)
    llvm::erase_if(S.Gpu.Recorded, [&](const Recording &Use) {
      const Object &List = S.Objects[Use.List];
      return hasAny(May,
                    Effect::ShowsList | Effect::Submits | Effect::OpensList) ||
             W.symbol(Use.List).Origin != SymbolInfo::Made || List.IsShared ||
             W[List.Name].Kind != PlaceInfo::Local;
    });
  if (hasAny(May, Effect::Lends))
    S.Gpu.Descriptors.clear();
  if (!Orders && !Reopens && !Resets && !Releases)
    return;
  for (Object &Each : llvm::make_second_range(S.Objects)) {
    if (Orders || Reopens)
      Each.List = Object::Unknown;
    if (Resets)
      Each.Lists = Object::WasReset;
    Each.IsHeld &= !Releases;
    Each.IsSet &= !Orders;
  }
}

void Machine::doubt(State &S, Effect May, const NameFilter &Names,
                    const NameFilter &Writes) {
  // It can wait only for an event that it names.
  auto IsAsked = [&](const auto &Cell) {
    return Names.mayHave(W.label(Cell.first)) &&
           llvm::any_of(S.Gpu.Requests, [&](const Request &Open) {
             return Open.Event == Cell.second.symbol();
           });
  };
  if (hasAny(May, Effect::Blocks) && !S.Gpu.Requests.empty() &&
      llvm::none_of(S.Memory, IsAsked))
    May = (May & ~Effect::Blocks) | Effect::Submits | Effect::ResetsAllocator;
  doubt(S, May & ~Effect::Releases);
  if (!hasAny(May, Effect::Releases) ||
      llvm::none_of(llvm::make_second_range(S.Objects),
                    std::mem_fn(&Object::IsHeld)))
    return;
  for (const Place Cell : llvm::make_first_range(S.Memory)) {
    bool IsNamed = false, IsWritten = false;
    for (Place Each = Cell; Each; Each = W[Each].Parent) {
      IsNamed |= W[Each].Label && Names.mayHave(W[Each].Label);
      IsWritten |= W[Each].Label && Writes.mayHave(W[Each].Label);
    }
    // A raw pointer can be released by one who only reads it.
    if (IsNamed || IsWritten)
      Memory(W, S).forEach(Cell, IsWritten ? Memory::Everywhere : 0,
                           [&](Place Holder, const Value &V) {
                             if (Object *Known = S.find(V);
                                 Known && (IsWritten || !W[Holder].IsSmart))
                               Known->IsHeld = false;
                           });
  }
  if (hasAny(May, Effect::LeavesSight))
    doubtShownHolders(S);
}

void Machine::doubtShownHolders(State &S) {
  for (Object &Each : llvm::make_second_range(S.Objects))
    Each.IsHeld = Each.IsHeld && isHidden(Each);
}

/// Whether unseen code cannot let go of it, even by calling back.
bool Machine::isHidden(const Object &Held) {
  if (!Held.Name || W[Held.Name].Kind == PlaceInfo::Local)
    return Held.Name;
  const PlaceInfo &Root = W[W.root(Held.Name)];
  auto MayLetGo = [&](const Routine *Callback) {
    return Callback->may(Effect::Releases) &&
           Callback->Names.mayHave(Root.Label);
  };
  return Seen.IsWhole && !Held.IsEscaped &&
         (isPrivatePlace(Held.Name) ||
          (Root.Kind == PlaceInfo::Global &&
           !Seen.mayBeUsed(Code, Root.Label) &&
           llvm::none_of(Code.Callbacks, MayLetGo)));
}

void Machine::skipBody(State &S, const Routine &Body) {
  const bool Moves = Body.may(Effect::Moves);
  doubt(S, Body.Effects, Body.Names, Body.Writes);
  S.Gpu.IsExposed |= Body.may(Effect::LeavesSight);
  if (Body.may(Effect::Moves | Effect::Passes))
    loseCounts(S, Body.Names);
  S.Books.IsRough |= Moves;
  S.Clobbered.absorb(Body.Writes);
  if (Moves)
    for (Object &Each : llvm::make_second_range(S.Objects))
      Each.IsShared |= !Each.Name || W[Each.Name].Kind != PlaceInfo::Local;
  Memory(W, S).loseEach([&](Place Each, const Value &Held) {
    if (!Moves)
      return Body.Writes.mayHave(W.label(Each)) &&
             W[Each].Kind != PlaceInfo::Local && W[Each].Label != SizeField &&
             !W[Each].IsSmart && !Held.isMarker() && !S.find(Held) &&
             !W.knownTarget(Held);
    for (; Each; Each = W[Each].Parent)
      if (W[Each].Kind != PlaceInfo::Local && W[Each].Label &&
          Body.Writes.mayHave(W[Each].Label))
        return true;
    return false;
  });
}

/// Unseen code that has a closed list may have recorded it anew.
static void forgetClosedLists(State &S, bool OnlyEscaped) {
  for (auto &Entry : S.Objects) {
    Object &List = Entry.second;
    if ((OnlyEscaped && !List.IsEscaped) || List.List != Object::Closed)
      continue;
    List.List = Object::Unknown;
    llvm::erase_if(S.Gpu.Recorded, [&](const Recording &Each) {
      return Each.List == Entry.first;
    });
  }
}

void Machine::skipArgument(State &S, const Instruction &I, const Argument &Each,
                           bool Moves, bool IsUnseen) {
  const Value Given = reg(S, Each.Value);
  // It may wait first, or keep the pointer for later.
  if (Given.Kind == Value::BlobMemory || Given.Kind == Value::Mapped)
    checkView(S, Given,
              /*IsRead=*/!I.has(Trait::Takes) &&
                  !hasAny(Code.effectsOf(I), Effect::Waits | Effect::MayWait));
  // It may make a view at a handle that it is given.
  auto Forget = [&](Place In, const Value &V) {
    if (V.Kind == Value::CpuHandle)
      S.Gpu.Descriptors.clear();
    else if (IsUnseen && W[In].Label == hashOf(HandleField))
      llvm::erase_if(S.Gpu.Descriptors, std::mem_fn(&Descriptor::IsLoose));
  };
  Forget(Given.From, Given);
  if (IsUnseen && !S.Gpu.Descriptors.empty() && W.knownTarget(Given))
    Memory(W, S).forEach(W.knownTarget(Given), 1, Forget);
  // It may be one that does not return after a failure.
  S.HasEnded |=
      S.Books.isStatus(Given) && (!S.Books.IsTested || !I.has(Trait::Text));
  // By COM's conventions, it only borrows a pointer, or a constant array of
  // them.
  const Place Target = W.knownTarget(Given);
  const auto Pointee = S.Memory.find(Target);
  const Symbol Lent = Given.Kind == Value::Address && Pointee != S.Memory.end()
                          ? Pointee->second.symbol()
                          : Given.symbol();
  if (const Account *Known = S.Books.find(Lent);
      Known && Known->Sort == Account::Reference &&
      Each.Access == Argument::Reads && Code.targets(I).empty() &&
      !I.has(Trait::Takes)) {
    if (Each.IsObject)
      use(S, Given);
    S.Objects[Lent].IsShared = true;
    return;
  }
  // fillAll() overwrites it.
  if (Each.Access >= Argument::Fills && Goal == Aim::Counts &&
      Code.targets(I).empty())
    return;
  // The fields that a body in sight writes are known by their names.
  const bool HasFields = llvm::any_of(W[Target].Children, [&](Place Part) {
    return W[Part].Kind == PlaceInfo::Field && W[Part].Label != SizeField;
  });
  // From a struct within a block, it can find the block.
  if (Moves && HasFields)
    S.Books.lose(W.objectAt(Given));
  if (Moves && Each.Access == Argument::Writes)
    expose(S, Given);
  if (Each.Access != Argument::Reads && (IsUnseen || !HasFields))
    Memory(W, S).lose(Given);
  else if (Moves)
    Memory(W, S).share(Given);
}

static bool isLogger(const Instruction &I) {
  return I.has(Trait::Text) && !I.has(Trait::Reaches);
}

/// Whether unseen code at \p I can name a queue that has been given work.
static bool mayNameQueue(const State &S, const Instruction &I, World &W) {
  return !isLogger(I) &&
         llvm::any_of(S.Gpu.Submissions, [&](const Submission &Each) {
           return W.isPublic(W.symbol(Each.Queue).Home);
         });
}

/// Whether code that is out of sight may have come by a queue that has been
/// given work: one that the run has not made, or has shown to it.
bool Machine::isQueueExposed(const State &S) {
  return S.Gpu.IsExposed ||
         llvm::any_of(S.Gpu.Submissions, [&](const Submission &Each) {
           return !isPrivate(Each.Queue);
         });
}

/// What the functions name that \p Call may run through its pointer. A hook
/// that calls one with its own parameters calls the original, and not itself.
NameFilter Machine::namesOfCallbacks(const Instruction &Call) const {
  NameFilter Names;
  for (const Routine *Each : Code.Callbacks) {
    const Function &Body = Each->Body;
    const bool MayFit = Body.Role == Function::Lambda || Body.Owner || Call.A ||
                        Body.Form != Function::Whole ||
                        Body.Parameters.size() == Call.Arguments.size();
    if (MayFit &&
        llvm::none_of(Frames, [&](const Frame &F) { return F.In == Each; })) {
      Names.absorb(Each->Names);
      Names.absorb(Each->Writes);
    }
  }
  return Names;
}

/// What a call whose body is not seen may do, beyond its arguments.
void Machine::leaveSight(State &S, const Instruction &I) {
  forgetClosedLists(S, /*OnlyEscaped=*/true);
  S.Books.MayHaveQuit |= S.Books.Failure != 0;
  S.Gpu.IsExposed |= I.has(Trait::Indirect | Trait::Reaches);
  const bool Reaches =
      I.has(Trait::Indirect | Trait::Reaches | Trait::Hinted) ||
      mayNameQueue(S, I, W);
  if (Reaches)
    doubt(S, Effect::MayWait | Effect::Lends);
  if (isLogger(I))
    return;
  const bool MayBeOwn = Goal == Aim::Counts && I.has(Trait::Indirect);
  const NameFilter OfTargets =
      MayBeOwn && Seen.IsWhole ? namesOfCallbacks(I) : NameFilter();
  Memory(W, S).loseEach([&](Place Each, const Value &) {
    const PlaceInfo &Root = W[W.root(Each)];
    return Root.Kind == PlaceInfo::Global &&
           ((MayBeOwn && (!Seen.IsWhole || OfTargets.mayHave(Root.Label))) ||
            (!Root.IsInternal &&
             (Goal == Aim::Timeline || Seen.mayBeUsed(Code, Root.Label))));
  });
  // It may call back to whoever holds a back buffer, if it can know of them.
  for (Object &Each : llvm::make_second_range(S.Objects))
    Each.IsHeld &=
        isHidden(Each) || (Each.Name && !Reaches && !I.has(Trait::Pointer) &&
                           !W.isPublic(Each.Name));
}

void Machine::skipCall(State &S, const Instruction &I,
                       llvm::ArrayRef<const Routine *> Bodies, bool IsUnseen) {
  bool Moves = IsUnseen;
  if (Goal == Aim::Timeline &&
      (IsUnseen || hasAny(Code.effectsOf(I), Effect::Records)))
    recordAddresses(S, I);
  for (const Routine *Each : Bodies) {
    skipBody(S, *Each);
    Moves |= Each->may(Effect::Moves) ||
             (Goal == Aim::Counts && (Each->may(Effect::Passes) ||
                                      Each->Body.Form != Function::Whole));
  }
  for (const Argument &Each : I.Arguments)
    skipArgument(S, I, Each, Moves, IsUnseen);
  if (IsUnseen)
    leaveSight(S, I);
  setResult(S, I);
}

/// For a gap that names no variable, and so stands for all that the text does.
void Machine::blindGap(State &S, const Instruction &I) {
  // Even what logs may not return, and so avert a second release.
  S.Books.loseEach([&](const Account &Each) {
    return !isLogger(I) || I.has(Trait::Pointer) || !Each.Balance;
  });
  S.Books.IsRough = true;
  // It may have been a test that does not let a failure pass.
  S.HasEnded |= S.Books.Failure != 0;
  S.Gpu.IsExposed |= I.has(Trait::Reaches);
  const bool HasState = I.has(Trait::Indirect | Trait::Pointer);
  auto IsShown = [&](const Request &Open) {
    return S.Objects.lookup(Open.Event).IsEscaped;
  };
  if (I.has(Trait::Reaches) || mayNameQueue(S, I, W) ||
      (I.has(Trait::Indirect) && isQueueExposed(S)) ||
      (HasState && llvm::any_of(S.Gpu.Requests, IsShown))) {
    doubt(S, Effect::MayDoAnyWork | Effect::Lends);
  } else if (HasState) {
    // With no queue it submits nothing, so an open list keeps what it has.
    forgetClosedLists(S, /*OnlyEscaped=*/false);
    for (Object &Each : llvm::make_second_range(S.Objects))
      Each.List = Object::Unknown;
    doubt(S, Effect::ResetsAllocator | Effect::Lends);
  }
  if (I.has(Trait::Reaches))
    doubt(S, Effect::Releases);
  else if (HasState || mayNameQueue(S, I, W))
    doubtShownHolders(S);
}

void Machine::gap(State &S, const Instruction &I) {
  const Name Word = I.Label;
  if (!Word)
    return I.has(Trait::Stable) ? void() : blindGap(S, I);
  S.Books.IsRough |= !I.has(Trait::Borrows);
  if (!I.has(Trait::Borrows))
    S.Clobbered.add(Word);
  if (!W.mayHaveLabel(Word))
    return;
  Memory Places(W, S);
  Places.loseEach([&](Place Each, const Value &Held) {
    while (Each && W[Each].Label != Word)
      Each = W[Each].Parent;
    if (Each && I.has(Trait::Borrows))
      Places.share(Held);
    return Each && !I.has(Trait::Borrows);
  });
}

} // namespace clang::tidy::d3d12::vm
