// References, copies and destructors.

#include "checks/machine/Machine.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::d3d12::vm {

const Kind *Machine::kindOf(Name Key) const {
  return Key ? Code.kind(Key, Frames.back().In->Body.At.File) : nullptr;
}

void Machine::excuse(State &S, Symbol Before) {
  S.ExcusedBefore = std::max(S.ExcusedBefore, Before);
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

void Machine::end(State &S, const Value &Held, bool Destroys) {
  Object &Ending = *S.find(Held);
  Ending.IsDead = true;
  Ending.Ended = siteIn(Held.Frame);
  // A raw local is likely a copy of the pointer that the user thinks of.
  if (W.label(Held.From) && (!Ending.Name || W[Held.From].IsSmart ||
                             W[Held.From].Kind != PlaceInfo::Local))
    Ending.Name = Held.From;
  S.History = llvm::hash_combine(S.History, Ending.Ended.At);
  if (!Ending.IsBlock) {
    Ending.Busy &= S.Gpu.Pending;
    reportInFlight(S, Fault::ReleasedInFlight, Held.Base,
                   {Value::Number, Held.Base, 0, Ending.Name, Held.Frame});
    return endBackBuffers(S, Held.Base, Held.Frame);
  }
  noteChange(S, Held.Base);
  if (Account *Block = S.Books.find(Held.Base)) {
    Block->Balance = 0;
    if (Block->Sort != Account::SelfCounting || !Block->Released)
      Block->Released = trail(Held.Frame);
  }
  const uint8_t Frame = Held.From ? Held.Frame : depth();
  if (Destroys) {
    destroy(S, W[W.target(Held)].Parent, Frame);
  } else {
    noteDrops(S, W[W.target(Held)].Parent, Frame);
    Memory(W, S).erase(W[W.target(Held)].Parent);
  }
  if (!S.HasEnded)
    S.Objects[Held.Base].IsFreed = true;
}

std::optional<Value> Machine::callOwn(State &S, const Value &Held,
                                      llvm::StringRef Method) {
  const Object *Known = S.find(Held);
  const Place Whole = W.knownTarget(Held);
  const Kind *Of = Whole ? Memory(W, S).classOf(Whole) : nullptr;
  if (Known ? !Known->IsBlock || Known->IsEscaped : !Of)
    return std::nullopt;
  if (Known && Known->IsFreed && Method == "Release")
    overdraw(S, Held);
  else if (Known && Known->IsFreed)
    use(S, Held);
  const Routine *Body = Code.method(Of, hashOf(Method));
  if (Body && !S.HasEnded && isWorthEntering(*Body)) {
    Method == "Release" ? noteRelease(S, Held) : noteAddRef(S, Held);
    const unsigned Guesses = S.Done.Guesses;
    const Value Count = callInPlace(S, *Body, Held);
    // It may go by a count that is not in sight.
    if (S.Done.Guesses != Guesses && !S.Objects.lookup(Held.symbol()).IsDead)
      S.Books.lose(Held.symbol());
    return Count;
  }
  Memory(W, S).share(Held);
  return W.fresh();
}

Value Machine::addReference(State &S, const Value &Held) {
  if (const std::optional<Value> Count = callOwn(S, Held, "AddRef"))
    return *Count;
  credit(S, Held);
  if (Object *Known = S.find(Held))
    ++Known->References;
  return W.fresh();
}

Value Machine::releaseReference(State &S, const Value &Held, const Kind *Of,
                                bool ByHand) {
  if (const std::optional<Value> Count = callOwn(S, Held, "Release"))
    return *Count;
  debit(S, Held, ByHand);
  release(S, Held, Of);
  const Value Count = W.fresh();
  if (const Object *Known = S.find(Held);
      Known && ByHand && Known->References > 0)
    S.Bounds[{Count.Base, 0}] = Range::atLeast(1);
  return Count;
}

void Machine::shareFrom(State &S, Place Smart, const Value &Held) {
  if (W[Smart].IsCounted && !Held.isConstant())
    addReference(S, Held);
  else if (Object *Known = S.find(Held))
    ++Known->References;
}

void Machine::releaseFrom(State &S, Place Smart, const Value &Held) {
  if (Held.isConstant())
    return;
  const llvm::SaveAndRestore Automatic(IsAutomatic, true);
  if (W[Smart].IsCounted)
    return (void)releaseReference(S, Held, W[Smart].Owns, /*ByHand=*/false);
  if (const Object *Known = S.find(Held); Known && Known->IsFreed)
    overdraw(S, Held);
  release(S, Held, W[Smart].Owns);
}

void Machine::release(State &S, const Value &Held, const Kind *Of) {
  Object *Known = S.find(Held);
  if (Held.isConstant() || (Known && Known->IsDead))
    return;
  if (Known && --Known->References > 0)
    return;
  if (Known && !Known->IsShared && Held.Base >= S.ExcusedBefore)
    return end(S, Held);
  if (Known && Known->Owner)
    return endBackBuffers(S, Known->Owner, Held.Frame);
  // It may have been the last reference all the same.
  if (Of && Code.destructionMayWait(*Of))
    doubt(S, Effect::MayDoAnyWork);
  if (!Of)
    return;
  doubt(S, Effect::Releases);
  Memory(W, S).share(Held);
  if (const Routine *Body =
          Code.routine(Of->Declared.Destructor, Of->Declared.At.File);
      Body && !Known)
    loseCounts(S, Body->Names);
}

void Machine::runDestructors(State &S, Place Whole, const Kind &Of,
                             uint8_t Frame) {
  const Class &Declared = Of.Declared;
  const Routine *Body =
      Declared.Destructor ? Code.routine(Declared.Destructor, Declared.At.File)
                          : nullptr;
  if (Body && isWorthEntering(*Body)) {
    Value Self = W.pointerTo(Whole);
    Self.Frame = depth();
    // A virtual call no longer reaches the classes that are derived from it.
    const Place Class = W.field(Whole, ClassField);
    S.Memory[Class] = Value::of(Of.Index);
    callInPlace(S, *Body, Self);
    S.Memory.erase(Class);
  } else if (Body) {
    skipBody(S, *Body);
    if (Goal == Aim::Counts)
      Memory(W, S).share(W.pointerTo(Whole));
  } else if (Declared.Destructor) {
    Memory(W, S).lose(Whole);
    doubt(S, Declared.ReachesQueue ? Effect::MayDoAnyWork | Effect::Releases
                                   : Effect::Releases);
  }
  // Its own fields go before its bases.
  if (llvm::any_of(Of.Bases, std::mem_fn(&Kind::hasDestructor)))
    for (size_t Index = W[Whole].Children.size(); Index-- && !S.HasEnded;)
      if (const Place Part = W[Whole].Children[Index];
          llvm::is_contained(Declared.Smart, W[Part].Label))
        destroy(S, Part, Frame);
  for (const Kind *Base : llvm::reverse(Of.Bases))
    if (!S.HasEnded)
      runDestructors(S, Whole, *Base, Frame);
}

void Machine::destroy(State &S, Place Whole, uint8_t Frame) {
  if (const Kind *Of = Memory(W, S).classOf(Whole)) {
    S.Memory.erase(W.field(Whole, ClassField));
    runDestructors(S, Whole, *Of, Frame);
    if (Code.partsMayWait(*Of) && Memory(W, S).isPartlyUnknown(Whole))
      doubt(S, Effect::MayDoAnyWork);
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
  noteDrop(S, Whole, Frame);
  S.Memory.erase(Whole);
  releaseFrom(S, Whole, Held);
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
  W[Home].IsCounted = I.has(Trait::Counted);
  W[Home].Owns = kindOf(I.Label);
  const auto Step = SmartStep(I.Detail);
  if (Step == SmartStep::Expose)
    return;
  const Value Old = reg(S, I.Dest) = load(S, Pointer);
  const Value New = I.B ? reg(S, I.B) : Value();
  if (Step == SmartStep::Share)
    shareFrom(S, Home, New);
  // What was lent before a bare detach has been handed over.
  if (Step == SmartStep::Detach &&
      (!I.has(Trait::Empty) || S.Objects.lookup(Old.symbol()).IsShared))
    notePayment(S, Old, Home);
  if (!S.HasEnded)
    store(S, Pointer, New,
          /*IsReference=*/Step == SmartStep::Adopt && W[New.Keeper].Lends);
  if (Step != SmartStep::Detach && !S.HasEnded)
    releaseFrom(S, Home, Old);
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

/// An object that is assigned to is not destroyed, though its elements are.
void Machine::forgetClasses(State &S, Place Whole) {
  const llvm::ArrayRef<Place> Parts = W[Whole].Children;
  if (llvm::any_of(Parts,
                   [&](Place Part) { return W[Part].Label == SizeField; }))
    return;
  for (const Place Part : Parts)
    if (W[Part].Label == ClassField)
      S.Memory.erase(Part);
    else
      forgetClasses(S, Part);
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
  if (!I.has(Trait::Memberwise | Trait::Relocates) &&
      (hasOwnDestructor(New, W, I.has(Trait::Move)) ||
       hasOwnDestructor(Places.copyOf(To), W, /*IsMove=*/true) ||
       (Goal == Aim::Counts && I.has(Trait::Holds) && !I.has(Trait::Move)))) {
    Places.lose(From);
    Places.lose(To);
    if (I.has(Trait::Holds))
      doubt(S, Effect::MayDoAnyWork | Effect::Releases);
    return;
  }
  llvm::SmallVector<std::pair<Place, Value>> Smarts;
  Places.forEach(From, 0, [&](Place Each, const Value &Held) {
    if (W[Each].IsSmart)
      Smarts.emplace_back(Each, Held);
  });
  if (I.has(Trait::Relocates)) {
    noteDrops(S, From, Source.Frame);
    Places.erase(From);
  } else if (I.has(Trait::Move)) {
    for (const auto &[Each, Held] : Smarts) {
      notePayment(S, Held, Each);
      noteDrop(S, Each, Source.Frame);
    }
    vacate(New, W, Places);
  }
  for (const auto &[Each, Held] : Smarts)
    if (!I.has(Trait::Move | Trait::Relocates) && !S.HasEnded)
      shareFrom(S, Each, Held);
  forgetClasses(S, To);
  destroy(S, To, Target.Frame);
  Places.put(To, New);
  if (!S.Books.Accounts.empty())
    Places.forEach(To, 0, [&](Place Each, const Value &Held) {
      noteStore(S, Each, Held, Target.Frame);
    });
}

void Machine::deleteBlock(State &S, const Instruction &I) {
  const Value Block = reg(S, I.A);
  const Object *Known = S.find(Block);
  if (Known && Known->IsBlock && Known->IsDead) {
    overdraw(S, Block);
  } else if (Known && Known->IsBlock) {
    end(S, Block,
        /*Destroys=*/I.Kind == Op::Delete &&
            (!I.has(Trait::Borrows) ||
             Memory(W, S).classOf(W.target(Block)) == kindOf(I.Label)));
  } else if (!Block.isConstant()) {
    Memory(W, S).lose(Block);
    // It may be the first member of a block, and stand for the whole.
    Memory(W, S).lose(Value{Value::Number, W.objectAt(Block)});
    release(S, W.fresh(), kindOf(I.Label));
  }
}

Value Machine::newObject(State &S, const Kind &Of) {
  const Value New = W.fresh({SymbolInfo::Made});
  S.Objects[New.Base] = {1, /*IsShared=*/false, false, /*IsBlock=*/true};
  S.Memory[W.field(W.target(New), ClassField)] = Value::of(Of.Index);
  return New;
}

State Machine::start(llvm::ArrayRef<const Instruction *> Empty) {
  State S;
  for (const Instruction *Each : Empty)
    S.Memory[W.global(*Each)] = {Value::Zeroed};
  return S;
}

void Machine::presume(State &S, const Value &Self, Value::ValueKind Marker) {
  S.Memory[W[W.target(Self)].Parent] = {Marker};
}

void Machine::destroyObject(State &S, const Value &Self, const Kind *Of,
                            const Routine &From) {
  ++Turn;
  S.Books.Deadline = 0;
  Frames.push_back({&From, Of ? &Of->End : &Code.End, 0});
  llvm::SmallSetVector<Place, 8> Wholes;
  if (Of)
    Wholes.insert(W.target(Self));
  for (const Account &Each : llvm::make_second_range(S.Books.Accounts))
    for (const Home &Held : Each.Homes)
      if (!Of && W[W.root(Held.Where)].Kind == PlaceInfo::Global)
        Wholes.insert(W.root(Held.Where));
  for (const Place Each : Wholes)
    destroy(S, Each, 0);
  Frames.pop_back();
}

} // namespace clang::tidy::d3d12::vm
