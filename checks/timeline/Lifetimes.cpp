// References, copies and destructors.

#include "checks/timeline/Machine.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/STLExtras.h"

namespace clang::tidy::d3d12::gpu {

const Kind *Machine::kindOf(Name Key) const {
  return Key ? Code.kind(Key, Frames.back().In->Body.At.File) : nullptr;
}

void Machine::excuse(State &S) {
  S.Excused = S.Excused.value_or(depth());
  // The caller may go on to release what it has passed.
  for (size_t Index = Frames.back().In->Body.Parameters.size(); Index--;) {
    const Value Given = reg(S, FirstArgument + Index);
    const auto Pointee = S.Memory.find(W.knownTarget(Given));
    if (Object *Known =
            S.find(Pointee == S.Memory.end() ? Given : Pointee->second);
        Known && !Known->IsBlock && depth())
      Known->IsShared = true;
  }
}

void Machine::end(State &S, const Value &Held) {
  Object &Ending = *S.find(Held);
  Ending.IsDead = true;
  Ending.Ended = siteIn(Held.Frame);
  // A raw local is likely a copy of the pointer that the user thinks of.
  if (W.label(Held.From) && (!Ending.Name || W[Held.From].IsSmart ||
                             W[Held.From].Kind != PlaceInfo::Local))
    Ending.Name = Held.From;
  S.History = llvm::hash_combine(S.History, Ending.Ended.At);
  if (Ending.IsBlock)
    destroy(S, W.target(Held), Held.Frame);
  else
    reportInFlight(S, Fault::ReleasedInFlight, Held.Base,
                   {Value::Number, Held.Base, 0, Ending.Name, Held.Frame});
}

void Machine::release(State &S, const Value &Held, const Kind *Of) {
  Object *Known = S.find(Held);
  if (Held.isConstant() || (Known && Known->IsDead))
    return;
  if (Known && --Known->References > 0)
    return;
  if (Known && !Known->IsShared && !S.Excused)
    return end(S, Held);
  // It may have been the last reference all the same.
  if (Of && Code.destructionMayWait(*Of))
    doubt(S, Effect::MayWait);
  if (Of)
    doubt(S, Effect::Releases);
}

void Machine::runDestructors(State &S, Place Whole, const Kind &Of) {
  const Class &Declared = Of.Declared;
  const Routine *Body =
      Declared.Destructor ? Code.routine(Declared.Destructor, Declared.At.File)
                          : nullptr;
  if (Body && isWorthEntering(*Body)) {
    pushFrame(S, *Body, {Value(), addressOf(Whole)});
    const Value Result = S.Result;
    States After(1);
    std::swap(After.front(), S);
    After = run(*Body, std::move(After));
    // One path goes on: one that leaves work running, if there is any.
    const auto Busy = llvm::find_if(
        After, [](const State &Each) { return Each.Gpu.Pending; });
    if (After.empty()) {
      S.HasEnded = true;
      return;
    }
    S = std::move(Busy == After.end() ? After.front() : *Busy);
    S.Result = Result;
  } else if (Body) {
    skipBody(S, *Body);
  } else if (Declared.Destructor) {
    Memory(W, S).lose(Whole);
    doubt(S, Declared.ReachesQueue ? Effect::MayWait | Effect::Releases
                                   : Effect::Releases);
  }
  for (const Kind *Base : llvm::reverse(Of.Bases))
    if (!S.HasEnded)
      runDestructors(S, Whole, *Base);
}

void Machine::destroy(State &S, Place Whole, uint8_t Frame) {
  if (const Kind *Of = Memory(W, S).classOf(Whole)) {
    S.Memory.erase(W.field(Whole, ClassField));
    runDestructors(S, Whole, *Of);
    if (Code.partsMayWait(*Of) && Memory(W, S).isPartlyUnknown(Whole))
      doubt(S, Effect::MayWait);
  }
  // A destructor may add to them.
  for (size_t Index = W[Whole].Children.size(); Index-- && !S.HasEnded;)
    destroy(S, W[Whole].Children[Index], Frame);
  if (S.HasEnded)
    return;
  if (!W[Whole].Owns && !S.Memory.contains(Whole))
    return;
  const Value Held = W[Whole].IsSmart
                         ? load(S, {Value::Address, Whole, 0, 0, Frame})
                         : Value();
  S.Memory.erase(Whole);
  release(S, Held, W[Whole].Owns);
}

void Machine::leave(State &S, unsigned Depth) {
  for (size_t Index = S.Locals.size(); Index--;) {
    if (S.HasEnded || S.Locals[Index].Frame != depth())
      return;
    const State::Local Each = S.Locals[Index];
    if (Each.Depth < Depth)
      continue;
    S.Locals.erase(S.Locals.begin() + Index);
    destroy(S, Each.Home, depth());
  }
}

void Machine::smart(State &S, const Instruction &I) {
  const Value Pointer = reg(S, I.A);
  const Place Home = follow(S, Pointer);
  if (!Home)
    return;
  W[Home].IsSmart = true;
  W[Home].Owns = kindOf(I.Label);
  const auto Step = SmartStep(I.Detail);
  if (Step == SmartStep::Expose)
    return;
  const Value Old = reg(S, I.Dest) = load(S, Pointer);
  const Value New = I.B ? reg(S, I.B) : Value();
  if (Object *Known = Step == SmartStep::Share ? S.find(New) : nullptr)
    ++Known->References;
  Memory(W, S).write(Home, New);
  if (Step != SmartStep::Detach)
    release(S, Old, W[Home].Owns);
}

/// Whether copying or moving it may run the user's code, which is not followed.
static bool hasOwnDestructor(const Contents &What, World &W, bool IsMove) {
  auto IsField = [&](Name Label) {
    return [&, Label](const Contents &Part) {
      return W[Part.Origin].Label == Label;
    };
  };
  // The elements of a sequence that is moved stay as they are.
  if (IsMove && llvm::any_of(What.Parts, IsField(SizeField)))
    return false;
  const auto Class = llvm::find_if(What.Parts, IsField(ClassField));
  return (Class != What.Parts.end() &&
          W.Code.Kinds[Class->Own->Offset].hasDestructor()) ||
         llvm::any_of(What.Parts, [&](const Contents &Part) {
           return hasOwnDestructor(Part, W, IsMove);
         });
}

/// Leaves \p What as it is once it has been moved from.
static void vacate(const Contents &What, World &W, Memory &Places) {
  if (W[What.Origin].IsSmart ||
      llvm::any_of(What.Parts, [&](const Contents &Part) {
        return W[Part.Origin].Label == SizeField;
      }))
    return Places.reset(What.Origin, Value::Zeroed);
  for (const Contents &Part : What.Parts)
    vacate(Part, W, Places);
}

void Machine::assign(State &S, const Instruction &I) {
  const Value Target = reg(S, I.A), Source = reg(S, I.B);
  const Place To = follow(S, Target), From = follow(S, Source);
  Memory Places(W, S);
  if (!To || !From) {
    checkView(S, Target);
    checkView(S, Source);
    if (To)
      Places.reset(To, Value::Opaque);
    return;
  }
  if (To == From)
    return;
  const Contents New = Places.copyOf(From);
  if (hasOwnDestructor(New, W, I.has(Trait::Move)) ||
      hasOwnDestructor(Places.copyOf(To), W, /*IsMove=*/true)) {
    Places.lose(From);
    Places.lose(To);
    if (I.has(Trait::Holds))
      doubt(S, Effect::MayWait | Effect::Releases);
    return;
  }
  if (I.has(Trait::Move))
    vacate(New, W, Places);
  else
    Places.forEach(From, 0, [&](Place Each, const Value &Held) {
      if (Object *Known = W[Each].IsSmart ? S.find(Held) : nullptr)
        ++Known->References;
    });
  destroy(S, To, Target.Frame);
  Places.put(To, New);
}

void Machine::deleteBlock(State &S, const Instruction &I) {
  const Value Block = reg(S, I.A);
  if (const Object *Known = S.find(Block); Known && Known->IsBlock) {
    if (!Known->IsDead)
      end(S, Block);
  } else if (!Block.isConstant()) {
    Memory(W, S).lose(Block);
    release(S, W.fresh(), kindOf(I.Label));
  }
}

Value Machine::newObject(State &S, const Kind &Of) {
  const Value New = W.fresh({SymbolInfo::Made});
  S.Objects[New.Base] = {1, /*IsShared=*/false, false, /*IsBlock=*/true};
  S.Memory[W.field(W.target(New), ClassField)] = Value::of(Of.Index);
  return New;
}

void Machine::destroyObject(State &S, const Value &Self, const Routine &From) {
  ++Turn;
  Frames.push_back({&From, &From.Body.Code.front(), 0});
  destroy(S, W.target(Self), 0);
  Frames.pop_back();
}

} // namespace clang::tidy::d3d12::gpu
