#include "checks/program/Linked.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

namespace clang::tidy::d3d12::vm {

using llvm::ArrayRef;
using llvm::SmallVector;
using llvm::StringRef;

bool Kind::isOrDerives(const Kind &Base) const {
  return this == &Base || llvm::any_of(Bases, [&](const Kind *Each) {
           return Each->isOrDerives(Base);
         });
}

bool Kind::hasDestructor() const {
  return Declared.Destructor || llvm::any_of(Bases, [](const Kind *Each) {
           return Each->hasDestructor();
         });
}

Linked::Linked(ArrayRef<const Program *> Units) {
  for (const Program *Unit : Units)
    add(*Unit);
  for (Kind &Each : Kinds) {
    Each.End.Kind = Op::Delete;
    Each.End.At = Each.Declared.At;
    for (const Name Key : Each.Declared.Bases)
      if (const Kind *Base = kind(Key, Each.Declared.At.File);
          Base && !Base->isOrDerives(Each)) {
        Each.Bases.push_back(Base);
        const_cast<Kind *>(Base)->Derived.push_back(&Each);
      }
  }
  for (const Routine &Caller : Routines)
    for (const Instruction &I : Caller.Body.Code) {
      Resolved Found = resolve(I, Caller);
      for (const Routine *Target : Found.Targets)
        const_cast<Routine *>(Target)->Uses.push_back({&Caller, &I});
      if (!Found.Targets.empty())
        Calls[&I] = std::move(Found);
    }
  spreadEffects();
  measure();
  findCallbacks();
}

void Linked::add(const Program &Unit) {
  for (const auto &[Label, Text] : Unit.Spellings)
    Spellings.try_emplace(Label, Text);
  for (const Warning &About : Unit.Reported)
    Reported.insert({About.Label, About.IsLeak});
  // What a header defines comes with every file that uses it.
  for (const Function &Body : Unit.Functions)
    if (auto &Known = RoutinesByKey[Body.Key];
        llvm::none_of(Known, [&](const Routine *Each) {
          return Each->Body.At.File == Body.At.File;
        }))
      Known.push_back(&Routines.emplace_back(Routine{Body, Unit}));
  for (const Class &Declared : Unit.Classes)
    if (auto &Known = KindsByKey[Declared.Key];
        llvm::none_of(Known, [&](const Kind *Each) {
          return Each->Declared.At.File == Declared.At.File;
        }))
      Known.push_back(&Kinds.emplace_back(Kind{Declared, Kinds.size()}));
}

size_t Linked::nearness(Name File, Name Other) const {
  const StringRef A = spelling(File), B = spelling(Other);
  if (File == Other)
    return A.size();
  const size_t Common =
      std::mismatch(A.begin(), A.end(), B.begin(), B.end()).first - A.begin();
  return A.take_front(Common).find_last_of("/\\") + 1;
}

/// The one item with the highest score, or null.
template <typename T, typename Score>
static const T *best(const SmallVector<T *, 1> &Items, Score ScoreOf) {
  if (Items.size() == 1)
    return Items.front();
  const T *Best = nullptr;
  size_t Highest = 0;
  for (const T *Each : Items)
    if (const size_t Own = ScoreOf(*Each); Own >= Highest)
      Best = std::exchange(Highest, Own) == Own ? nullptr : Each;
  return Best;
}

const Routine *Linked::routine(Name Key, Name From) const {
  const auto Found = RoutinesByKey.find(Key);
  if (Found == RoutinesByKey.end())
    return nullptr;
  return best(Found->second, [&](const Routine &Each) {
    return nearness(Each.Body.At.File, From);
  });
}

const Kind *Linked::kind(Name Key, Name From) const {
  const auto Found = KindsByKey.find(Key);
  if (Found == KindsByKey.end())
    return nullptr;
  return best(Found->second, [&](const Kind &Each) {
    return nearness(Each.Declared.At.File, From);
  });
}

void Linked::findCallbacks() {
  SmallVector<const Routine *> Procedures;
  for (const Routine &Each : Routines)
    if (Each.isMentioned() && !Each.Body.IsWindowProcedure)
      Callbacks.push_back(&Each);
    else if (Each.isMentioned() && Each.may(Effect::Releases | Effect::Resizes))
      Procedures.push_back(&Each);
  if (Procedures.size() == 1)
    WindowProcedure = Procedures.front();
}

Name Linked::overrider(const Kind &Of, Name Selector) const {
  if (const auto Found = Of.Declared.Virtuals.find(Selector);
      Found != Of.Declared.Virtuals.end())
    return Found->second;
  for (const Kind *Base : Of.Bases)
    if (const Name Key = overrider(*Base, Selector))
      return Key;
  return 0;
}

const Routine *Linked::method(const Kind *Of, Name Selector) const {
  const Name Key = Of ? overrider(*Of, Selector) : 0;
  return Key ? routine(Key, Of->Declared.At.File) : nullptr;
}

Linked::Resolved Linked::resolveVirtual(const Instruction &I,
                                        const Routine &In) const {
  Resolved Found;
  llvm::SmallSetVector<const Kind *, 8> Family;
  if (const Kind *Static = kind(I.Class, In.Body.At.File))
    Family.insert(Static);
  for (size_t Next = 0; Next != Family.size(); ++Next) {
    const Kind &Each = *Family[Next];
    Family.insert(Each.Derived.begin(), Each.Derived.end());
    const Name Key = overrider(Each, I.Number);
    const Routine *Target = Key ? routine(Key, Each.Declared.At.File) : nullptr;
    if (Target && !llvm::is_contained(Found.Targets, Target))
      Found.Targets.push_back(Target);
    Found.IsOpen |= Key && !Target;
  }
  return Found;
}

Linked::Resolved Linked::resolve(const Instruction &I,
                                 const Routine &In) const {
  if (I.Kind == Op::Call && I.has(Trait::Virtual))
    return resolveVirtual(I, In);
  Resolved Found;
  Name Key = I.Kind == Op::Call || I.Kind == Op::Mention ? I.Label : 0;
  if (const Kind *Made =
          I.Kind == Op::Become ? kind(I.Label, In.Body.At.File) : nullptr)
    Key = Made->Declared.Destructor;
  if (const Routine *Target = Key ? routine(Key, In.Body.At.File) : nullptr)
    Found.Targets.push_back(Target);
  else if (I.Kind == Op::Call && Key)
    llvm::append_range(Found.Targets, RoutinesByKey.lookup(Key));
  return Found;
}

ArrayRef<const Routine *> Linked::targets(const Instruction &I) const {
  const auto Found = Calls.find(&I);
  return Found == Calls.end() ? ArrayRef<const Routine *>()
                              : Found->second.Targets;
}

bool Linked::mayLeaveSight(const Instruction &Call) const {
  const auto Found = Calls.find(&Call);
  return Found == Calls.end() || Found->second.IsOpen;
}

static Effect effectsOfApi(const Instruction &I) {
  switch (ApiStep(I.Detail)) {
  case ApiStep::AddRef:
    return Effect::Moves | Effect::Keeps | Effect::Counts;
  case ApiStep::Query:
    return Effect::Moves;
  case ApiStep::Release:
    return Effect::Moves | Effect::Releases | Effect::Counts;
  case ApiStep::MakeHandle:
  case ApiStep::CloseHandle:
    return Effect::Moves | Effect::Counts;
  case ApiStep::Clear:
    return I.has(Trait::Pointer) ? Effect::Passes | Effect::Counts
                                 : Effect::None;
  case ApiStep::Unload:
  case ApiStep::CheckRemoval:
    return Effect::Passes | Effect::Counts;
  case ApiStep::MakeView:
  case ApiStep::MakeBufferView:
  case ApiStep::CopyDescriptors:
  case ApiStep::CpuHandle:
  case ApiStep::GpuHandle:
  case ApiStep::GpuAddress:
  case ApiStep::BlobMemory:
  case ApiStep::Map:
    return Effect::Lends;
  case ApiStep::Unmap:
    return Effect::Lends | Effect::Unmaps;
  case ApiStep::Record:
  case ApiStep::RecordBundle:
  case ApiStep::RecordCopy:
    return Effect::Records;
  case ApiStep::OpenList:
    return Effect::OpensList;
  case ApiStep::ResetAllocator:
    return Effect::ResetsAllocator;
  case ApiStep::Submit:
    return Effect::Submits;
  case ApiStep::CloseList:
  case ApiStep::Signal:
  case ApiStep::QueueWait:
  case ApiStep::HostSignal:
    return Effect::Signals;
  case ApiStep::Present:
    return Effect::Presents;
  case ApiStep::Poll:
  case ApiStep::RequestEvent:
  case ApiStep::RequestEventForMany:
    return Effect::Waits;
  case ApiStep::WaitForOne:
  case ApiStep::WaitForMany:
  case ApiStep::ResetEvent:
    return Effect::Blocks;
  case ApiStep::WaitForAll:
    return Effect::MayWait;
  case ApiStep::Resize:
    return Effect::Resizes;
  case ApiStep::Dispatch:
    return Effect::Dispatches;
  default:
    if (I.has(Trait::Holds))
      return Effect::Moves | Effect::Keeps;
    if (I.has(Trait::Vital))
      return Effect::Moves | Effect::Makes | Effect::MakesVital;
    if (I.has(Trait::New))
      return Effect::Moves | Effect::Makes;
    return I.has(Trait::Pointer) ? Effect::Passes : Effect::None;
  }
}

static bool obtains(const Instruction &I) {
  return I.is(ApiStep::AddRef) || I.is(ApiStep::MakeHandle) ||
         llvm::any_of(I.Arguments, [](const Argument &Each) {
           return Each.Access == Argument::Fills;
         });
}

static Effect effectsOfStore(const Instruction &I) {
  if (!I.has(Trait::Holds))
    return I.has(Trait::Pointer) && I.has(Trait::Keeps) ? Effect::Passes
                                                        : Effect::None;
  Effect All = Effect::Moves;
  if (I.Kind == Op::Insert || I.has(Trait::Keeps))
    All |= Effect::Keeps;
  if (I.Kind == Op::Assign || I.Kind == Op::Erase)
    All |= Effect::Releases;
  if (I.has(Trait::Counted) && I.has(Trait::Keeps))
    All |= Effect::Counts;
  return All;
}

Effect Linked::effectsOfCall(const Instruction &I) const {
  Effect All = Effect::None;
  bool IsSeen = I.Kind != Op::Call || !mayLeaveSight(I);
  if (!IsSeen && I.has(Trait::Indirect | Trait::Reaches | Trait::Hinted))
    All = Effect::MayWait | Effect::Moves | Effect::Releases |
          flagIf(I.has(Trait::Reaches | Trait::Pointer), Effect::ShowsList);
  if (!IsSeen && I.has(Trait::Holds))
    All |= Effect::Moves | Effect::Keeps;
  if (!IsSeen && obtains(I))
    All |= Effect::Obtains | Effect::Passes |
           (I.has(Trait::Keeps) ? Effect::Counts : Effect::None);
  for (const Routine *Target : targets(I))
    IsSeen &= Target->Body.Form == Function::Whole;
  return !IsSeen && I.has(Trait::Pointer) ? All | Effect::Passes : All;
}

Effect Linked::effectsOf(const Instruction &I) const {
  Effect All = ownEffectsOf(I);
  if (I.Kind != Op::Mention)
    for (const Routine *Target : targets(I))
      All |= Target->Effects;
  return All;
}

Effect Linked::ownEffectsOf(const Instruction &I) const {
  switch (I.Kind) {
  case Op::Api:
    return effectsOfApi(I) |
           (I.has(Trait::Keeps) ? Effect::Counts : Effect::None) |
           (obtains(I) ? Effect::Obtains | Effect::Passes : Effect::None);
  case Op::Smart:
    return Effect::Moves | Effect::Releases |
           (I.has(Trait::Keeps) ? Effect::Keeps : Effect::None) |
           (I.has(Trait::Takes) ? Effect::Counts : Effect::None);
  case Op::Allocate:
    return I.has(Trait::Holds)
               ? Effect::Passes | Effect::Counts | Effect::Obtains
               : Effect::None;
  case Op::Delete:
    return Effect::Moves | Effect::Releases;
  case Op::Free:
    return Effect::Passes |
           (I.Label ? Effect::Moves | Effect::Releases : Effect::None);
  case Op::Store:
  case Op::Insert:
  case Op::Assign:
  case Op::Erase:
    return effectsOfStore(I);
  case Op::Splice:
    return Effect::Moves;
  case Op::Mention:
    return I.has(Trait::Stable) ? Effect::Passes | Effect::Counts
                                : Effect::None;
  case Op::Gap:
    return Effect::Passes |
           (I.has(Trait::Reaches | Trait::Indirect | Trait::Pointer)
                ? Effect::MayDoAnyWork
                : Effect::None);
  case Op::Call:
  case Op::Become:
    return effectsOfCall(I);
  default:
    return Effect::None;
  }
}

static bool isUnconditional(const Routine::Use &Call) {
  const Function &Caller = Call.By->Body;
  return Caller.Form == Function::Whole &&
         std::none_of(Caller.Code.data(), Call.At, [](const Instruction &I) {
           return I.Kind == Op::Branch;
         });
}

void Linked::spreadEffects() {
  llvm::SetVector<const Routine *> Changed;
  for (Routine &Each : Routines) {
    if (Each.Body.Form == Function::Opaque)
      Each.Effects = Effect::MayDoAnyWork | Effect::Moves | Effect::Releases;
    if (Each.Body.Result == Function::Address &&
        Each.Body.Form == Function::Whole)
      Each.Effects |= Effect::Passes;
    for (const Instruction &I : Each.Body.Code) {
      Each.Effects |= ownEffectsOf(I);
      if (I.Kind == Op::Gap || ((I.Kind == Op::Field || I.Kind == Op::Global) &&
                                I.has(Trait::Pointer)))
        Each.Names.add(I.Label);
    }
    for (const Name Label : Each.Body.Writes) {
      Each.Writes.add(Label);
      if (Each.Body.Form == Function::Opaque)
        Each.Names.add(Label);
    }
    Each.Usual = Each.Effects;
    Changed.insert(&Each);
  }
  while (!Changed.empty()) {
    const Routine &Callee = *Changed.pop_back_val();
    for (const Routine::Use &Each : Callee.Uses) {
      if (Each.At->Kind == Op::Mention)
        continue;
      auto &Caller = const_cast<Routine &>(*Each.By);
      const std::pair Before(Caller.Effects, Caller.Usual);
      Caller.Effects |= Callee.Effects;
      if (!Callee.Body.Recovers || isUnconditional(Each))
        Caller.Usual |= Callee.Usual;
      const bool NamesMore = Caller.Names.absorb(Callee.Names);
      if (Caller.Writes.absorb(Callee.Writes) || NamesMore ||
          std::pair(Caller.Effects, Caller.Usual) != Before)
        Changed.insert(&Caller);
    }
  }
}

void Linked::measure() {
  // Each round looks one call further, so recursion grows large.
  constexpr unsigned Rounds = 12;
  constexpr uint32_t Large = 1 << 20;
  for (Routine &Each : Routines)
    Each.Size = Each.Body.Code.size();
  for (unsigned Round = 0; Round != Rounds; ++Round) {
    llvm::DenseMap<const Routine *, uint32_t> Callees;
    for (const Routine &Callee : Routines)
      for (const Routine::Use &Each : Callee.Uses)
        if (uint32_t &Sum = Callees[Each.By]; Each.At->Kind != Op::Mention)
          Sum = std::min(Large, Sum + Callee.Size);
    for (Routine &Each : Routines)
      Each.Size = Each.Body.Code.size() + Callees.lookup(&Each);
  }
}

bool Linked::mayWait(const Kind &Of, bool WithOwn,
                     llvm::SmallVectorImpl<const Kind *> &Seen) const {
  if (llvm::is_contained(Seen, &Of))
    return false;
  Seen.push_back(&Of);
  const Class &Declared = Of.Declared;
  if (WithOwn && Declared.Destructor)
    if (const Routine *Body = routine(Declared.Destructor, Declared.At.File);
        Body ? Body->may(Effect::Waits | Effect::MayWait)
             : Declared.ReachesQueue)
      return true;
  auto Within = [&](const Kind *Each) {
    return Each && mayWait(*Each, /*WithOwn=*/true, Seen);
  };
  return llvm::any_of(
             Of.Bases,
             [&](const Kind *Base) { return mayWait(*Base, WithOwn, Seen); }) ||
         (WithOwn && llvm::any_of(Of.Derived, Within)) ||
         llvm::any_of(Declared.Parts, [&](Name Key) {
           return Within(kind(Key, Declared.At.File));
         });
}

bool Linked::partsMayWait(const Kind &Of) const {
  SmallVector<const Kind *> Seen;
  return mayWait(Of, /*WithOwn=*/false, Seen);
}

bool Linked::destructionMayWait(const Kind &Of) const {
  SmallVector<const Kind *> Seen;
  return mayWait(Of, /*WithOwn=*/true, Seen);
}

} // namespace clang::tidy::d3d12::vm
