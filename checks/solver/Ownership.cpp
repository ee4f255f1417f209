// Which object each cell holds, as a path fills, copies, tests and uses it.

#include "checks/solver/Ownership.h"
#include "llvm/ADT/STLExtras.h"
#include <tuple>

namespace clang::tidy::d3d12 {

void Ownership::normalize() {
  auto Key = [](const Holder &H) {
    return std::tie(H.Cell, H.In, H.Via, H.Object);
  };
  llvm::sort(Holders, [&](auto &A, auto &B) { return Key(A) < Key(B); });
  Holders.erase(
      llvm::unique(Holders, [&](auto &A, auto &B) { return Key(A) == Key(B); }),
      Holders.end());
  llvm::SmallVector<uint32_t, 4> Renamed(Objects.size(), NoId);
  decltype(Objects) Ordered;
  for (Holder &H : Holders) {
    if (!H.hasObject())
      continue;
    if (Renamed[H.Object] == NoId) {
      Renamed[H.Object] = Ordered.size();
      Ordered.push_back(Objects[H.Object]);
    }
    H.Object = Renamed[H.Object];
  }
  Objects = std::move(Ordered);
}

Holder *OwnershipStep::find(CellId Cell) {
  for (Holder &H : State.Holders)
    if (H.Cell == Cell && Cell != NoId)
      return &H;
  return nullptr;
}

Holder &OwnershipStep::create(CellId Cell, uint32_t ObjectFlags, bool Owner) {
  State.Objects.push_back({ObjectFlags, Now});
  return State.Holders.emplace_back(Holder{Cell,
                                           uint32_t(State.Objects.size() - 1),
                                           Owner ? Holder::Owner : 0U, Now});
}

void OwnershipStep::report(EventKind Kind, CellId Cell, FactId Related,
                           uint32_t Detail, CellId Other) {
  if (!State.Obscured || Kind > EventKind::LastFault)
    Events.push_back({Kind, Now, Cell, Related, Detail, Other});
}

void OwnershipStep::reportAt(FactId At, EventKind Kind, CellId Cell,
                             uint32_t Detail, CellId Other) {
  if (!State.Obscured || Kind > EventKind::LastFault)
    Events.push_back({Kind, At, Cell, NoId, Detail, Other});
}

void OwnershipStep::enter() {
  if (Origin == NoId)
    return;
  const uint32_t Flags = Object::Initial | Object::Presumed | Object::MaybeNull;
  const Cell &C = Graph.Cells[Origin];
  if (C.Where == Home::External ||
      (C.Where == Home::Parameter && C.Kind == CellKind::Smart))
    create(Origin, Flags | Object::Entry, /*Owner=*/true);
  else if (C.Where == Home::Parameter)
    create(Origin, Flags, /*Owner=*/false);
  State.Obscured = C.Obscured;
}

void OwnershipStep::escapeAll() {
  for (uint32_t Id = 0; Id != State.Objects.size(); ++Id) {
    const Object &O = State.Objects[Id];
    if (O.is(Object::Escaped))
      continue;
    if (O.is(Object::Acquired) && find(Id, [&](Holder &H) {
          return H.is(Holder::Owner) && !isSmart(H) && !outlives(H);
        }))
      report(EventKind::Unfollowed, Origin);
    escape(Id);
  }
}

void OwnershipStep::followKeepers(const Fact &F) {
  for (Object &O : State.Objects) {
    if (O.Keeper == NoId)
      continue;
    const Cell &Keeper = Graph.Cells[O.Keeper];
    const bool Dies = F.Kind == Op::Unwind && Keeper.diesWithScope() &&
                      Keeper.Depth >= F.Number;
    const bool LetsGo = Dies ? Keeper.Kind == CellKind::Smart
                             : F.Cell == O.Keeper && (F.Kind == Op::Release ||
                                                      F.Kind == Op::Reset);
    if (!LetsGo && !Dies && F.written() != O.Keeper)
      continue;
    // A reference that was not released has gone somewhere.
    O.Flags |= !LetsGo             ? Object::Retained
               : O.EndedAt != NoId ? Object::Adopted
                                   : 0U;
    // The caller's pointer may have been released in place of this one.
    if (F.Kind == Op::Release && Keeper.Where == Home::Parameter)
      O.Flags |= Object::Loaned;
    O.Keeper = NoId;
  }
}

/// Whether something that this run does not count may hold the object.
bool OwnershipStep::mayLiveOn(const Object &O) const {
  return O.Keeper != NoId || O.is(Object::Counted | Object::Handle);
}

bool OwnershipStep::apply(FactId Id) {
  Now = Id;
  const Fact &F = Graph.Facts[Id];
  bool Feasible = true;
  if (State.Obscured)
    escapeAll();
  followKeepers(F);
  switch (F.Kind) {
  case Op::Declare:
  case Op::Set:
  case Op::Reset:
  case Op::Destroy:
    overwrite(F);
    break;
  case Op::Copy:
  case Op::Stash:
    copy(F);
    break;
  case Op::Assume:
    Feasible = assume(F);
    break;
  case Op::Compare:
    Feasible = compare(F);
    break;
  case Op::Acquire:
    acquire(F);
    break;
  case Op::AddRef:
    addRef(F);
    break;
  case Op::Release:
    Feasible = release(F);
    break;
  case Op::Use:
    Feasible = use(F);
    break;
  case Op::Expose:
    State.OriginExposed |= F.Cell == Origin;
    [[fallthrough]];
  case Op::Escape:
    if (Holder *H = find(F.Cell); H && H->hasObject() && !H->is(Holder::View))
      escape(H->Object);
    break;
  case Op::Forget:
    if (F.has(Implicit) && find(F.Cell))
      remove(*find(F.Cell));
    else if (!F.has(Implicit))
      forget(F.Cell);
    break;
  case Op::Tie:
    if (Holder *H = find(F.Cell); H && H->hasObject())
      objectOf(*H).Keeper = F.Source;
    break;
  case Op::Record:
    record(F);
    break;
  case Op::Submit:
    submit(F);
    break;
  case Op::Wait:
    wait(F);
    break;
  case Op::Unload:
    State.Gpu |= Origin == NoId ? DidUnload : 0U;
    for (Object &O : State.Objects)
      O.Flags |= Object::Unloaded;
    break;
  case Op::Obscure:
    State.Obscured = Origin != NoId;
    break;
  case Op::Unwind:
    unwind(F.Number);
    break;
  case Op::Exit:
    leave(Outcome(F.Number));
    break;
  case Op::Call:
  case Op::Jump:
    return true;
  }
  sweep();
  return Feasible;
}

void OwnershipStep::overwrite(const Fact &F) {
  FactId ReleasedAt = NoId;
  if (Holder *H = find(F.Cell)) {
    ReleasedAt = H->ReleasedAt;
    if (F.Kind == Op::Reset)
      resetSmart(*H);
    drop(*H, Overwritten);
  }
  if (F.Cell != Origin || F.Kind == Op::Destroy)
    return;
  if (F.Kind == Op::Declare) {
    State.OriginExposed = false;
    State.Holders.push_back({F.Cell, Holder::Unset});
  } else if (F.Kind == Op::Reset || F.Value.isZero()) {
    State.Holders.push_back(
        {F.Cell, Holder::Null, 0, NoId, NoId, NoId, ReleasedAt});
  } else {
    create(F.Cell, Object::Presumed | Object::MaybeNull, /*Owner=*/false);
  }
}

void OwnershipStep::acquire(const Fact &F) {
  if (Holder *H = find(F.Cell)) {
    if (F.has(MayReplace) && H->is(Holder::Owner) &&
        objectOf(*H).is(Object::Acquired))
      return report(EventKind::Escaped, F.Cell);
    if (H->is(Holder::Owner))
      report(EventKind::LiveAtFill, F.Cell);
    drop(*H, Overwritten);
  }
  if (Holder *H = find(F.Source))
    remove(*H);
  if (F.Cell != Origin)
    return;

  if (F.has(IsFailed)) {
    const uint32_t Id =
        create(F.Cell,
               Object::Failed | Object::Untested |
                   (F.has(EndsSearch | IsHandle) ? Object::Excused : 0U),
               /*Owner=*/false)
            .Object;
    if (F.Source != NoId)
      State.Holders.push_back({F.Source, Id, Holder::Status});
    return;
  }
  const bool Owner = !F.has(IsUnknown | IsBorrowed);
  uint32_t Flags = Owner               ? Object::Acquired
                   : F.has(IsBorrowed) ? Object::Kept
                                       : Object::Presumed;
  for (auto [From, To] : {std::pair{MayBeNull, Object::MaybeNull},
                          {IsDoubtful, Object::Doubtful},
                          {IsSole, Object::Sole},
                          {IsHandle, Object::Handle}})
    Flags |= F.has(From) ? To : 0U;
  Holder &H = create(F.Cell, Flags, Owner);
  if (Owner)
    report(EventKind::Owns, F.Cell, NoId, F.has(IsHandle) ? OfHandle : 0U);
  if (State.OriginExposed || (isSmart(H) && F.has(IsUnknown)))
    escape(H.Object);
}

void OwnershipStep::copy(const Fact &F) {
  const CellId Target = F.Kind == Op::Stash ? NoId : F.Cell;
  if (Target == F.Source)
    return;
  if (Holder *Source = find(F.Source))
    read(*Source);
  if (Holder *Old = find(Target))
    drop(*Old, Overwritten);
  Holder *Source = find(F.Source);
  if (!Source)
    return;

  Holder Copy{Target, Source->Object,
              Source->Flags & (Holder::View | Holder::Status), Now};
  if (F.has(AsView))
    Copy.Flags |= Holder::View;
  if (!Copy.hasObject() || objectOf(Copy).is(Object::Failed)) {
    if (Graph.Cells[F.Source].Kind == CellKind::Pointer)
      report(EventKind::CopiedNull, F.Source);
    if (Copy.is(Holder::Status) && outlives(Copy) &&
        objectOf(Copy).is(Object::Untested))
      objectOf(Copy).Flags ^= Object::Untested | Object::Doubtful;
    if (Target != NoId && !Copy.is(Holder::View))
      State.Holders.push_back(Copy);
    return;
  }
  if (Copy.canOwn()) {
    const bool FromOwner = Source->is(Holder::Owner);
    Copy.Via = FromOwner ? Now : Source->Via;
    Copy.From = FromOwner ? F.Source : Source->From;
    if (!FromOwner)
      Copy.Flags |= Source->Flags & (Holder::SourceRead | Holder::Indirect);
    if (!FromOwner && Graph.Cells[F.Source].Where != Home::Temporary)
      Copy.Flags |= Holder::Indirect;
  }
  Holder &H = State.Holders.emplace_back(Copy);
  Source = find(F.Source);
  if (!H.canOwn())
    return;

  const Cell &From = Graph.Cells[F.Source];
  Object &O = objectOf(H);
  if (F.has(Perhaps)) {
    O.Flags |= Object::Counted | Object::Shared | Object::Retained;
    seal(O, FateEscaped);
  }
  const bool Moves = F.has(AsMove) || (From.Where == Home::Temporary &&
                                       From.Kind != CellKind::Smart &&
                                       (!isSmart(H) || F.has(Adopts)));
  if (Moves && Source->is(Holder::Owner)) {
    // What leaves a smart pointer is a real reference, whoever made it.
    if (From.Kind == CellKind::Smart && !isSmart(H)) {
      seal(O, FateEscaped);
      O.Flags = (O.Flags & ~Object::Presumed) | Object::Acquired;
      O.Source = Now;
    }
    take(H, *Source);
  } else if (F.has(AsMove) && isSmart(H)) {
    H.In = Source->In;
    H.ReleasedAt = Source->ReleasedAt;
  } else if (F.has(Adopts)) {
    const bool WasPresumed = O.is(Object::Presumed);
    obtain(H, /*FromSmart=*/false);
    if (WasPresumed && !O.is(Object::Presumed))
      seal(O, FateAdopted);
  }
  if (Target != NoId &&
      (Graph.Cells[Target].ExposedFrom <= Now || Graph.Cells[Target].Obscured))
    escape(H.Object);
}

bool OwnershipStep::assume(const Fact &F) {
  Holder *H = find(F.Cell);
  if (!H || H->Object == Holder::Unset || H->is(Holder::View))
    return true;
  read(*H);
  if (H->hasObject() && objectOf(*H).is(Object::Failed))
    objectOf(*H).Flags &= ~(Object::Untested | Object::Doubtful);
  if (H->is(Holder::Status) || State.OriginExposed)
    return true;
  // A handle that is a number or INVALID_HANDLE_VALUE has no null of 0.
  const bool CanBeNull = F.Value.contains(0), CanBeSet = !F.Value.isZero();
  if (!H->hasObject() || objectOf(*H).is(Object::Failed))
    return CanBeNull;
  Object &O = objectOf(*H);
  if (O.is(Object::Handle) && !CanBeNull &&
      (F.Value.isExact() || F.Value.High < 0))
    escape(H->Object);
  if (!O.is(Object::MaybeNull))
    return CanBeSet || O.is(Object::Escaped);
  if (!CanBeNull)
    O.Flags &= ~Object::MaybeNull;
  if (CanBeSet)
    return true;
  if (O.is(Object::Initial))
    State.Fate = FateNull;
  const uint32_t Id = H->Object;
  // A null that only this test suggests is no proof of a fault.
  for (Holder &Other : State.Holders) {
    const bool IsGuess =
        O.is(Object::Initial) || (O.is(Object::Doubtful) && !outlives(Other));
    if (Other.Object == Id)
      Other = {Other.canOwn() ? Other.Cell : NoId, Holder::Null,
               IsGuess ? Holder::Stale : 0U};
  }
  return true;
}

bool OwnershipStep::compare(const Fact &F) {
  const Holder *A = find(F.Cell), *B = find(F.Source);
  if (A && B && A->Object == B->Object)
    return F.Number || A->Object == Holder::Unset;
  // A new object that has been nowhere else is not what another cell holds.
  auto IsNew = [&](const Holder *H) {
    return H && H->hasObject() && objectOf(*H).is(Object::Sole) &&
           !objectOf(*H).is(Object::Failed | Object::MaybeNull | Object::Kept |
                            Object::Escaped | Object::Retained) &&
           !find(H->Object, [&](const Holder &Other) {
             return outlives(Other) && &Other != H;
           });
  };
  return !F.Number || !(IsNew(A) || IsNew(B));
}

bool OwnershipStep::use(const Fact &F) {
  Holder *H = find(F.Cell);
  if (!H)
    return true;
  read(*H);
  if (!H->hasObject())
    return !F.has(Dereferences) || State.OriginExposed ||
           H->Object == Holder::Unset;
  Object &O = objectOf(*H);
  if (O.is(Object::Failed)) {
    const bool Tests =
        H->is(Holder::Status) || (F.has(OnlyCompares) && !F.has(Dereferences));
    // Whatever is done with the status may keep this path from going on.
    if (H->is(Holder::Status) && O.is(Object::Untested))
      O.Flags |= Object::Doubtful;
    if (Tests)
      O.Flags &= ~Object::Untested;
    if (!H->is(Holder::Status))
      O.Flags |= Object::Excused;
    if (!F.has(Dereferences) || H->is(Holder::Status))
      return true;
    if (Graph.Facts[O.Source].has(MayLack))
      report(EventKind::UsedLacking, F.Cell, O.Source);
    else if (O.is(Object::Untested) && Graph.Facts[O.Source].has(MustCheck))
      report(EventKind::UncheckedUse, F.Cell, O.Source);
    return false;
  }
  if (F.has(MayRetain)) {
    O.Flags |= Object::Shared;
    seal(O, FateShared);
  }
  if (F.has(MayKeep)) {
    O.Flags |= Object::Loaned;
    seal(O, FateKept);
    report(EventKind::Loaned, Origin);
  }
  const bool WasRetained = O.is(Object::Retained);
  if (F.has(WillRetain)) {
    O.Flags |= Object::Retained;
    seal(O, FateRetained);
  }
  if (F.has(OnlyCompares))
    return true;
  seal(O, FateUsed);
  if (F.has(Dereferences)) {
    if (O.is(Object::MaybeNull))
      seal(O, FateDereferenced);
    O.Flags &= ~Object::MaybeNull;
  }
  if (O.EndedAt == NoId && O.EndedBy != NoId)
    report(EventKind::NeededAfterLeak, O.EndedBy);
  if (isAlive(H->Object) || mayLiveOn(O))
    return true;
  // Someone else may well hold an object that was only fetched or shared.
  if (WasRetained || ((O.is(Object::EndedBySmart) || H->is(Holder::View)) &&
                      !O.is(Object::Sole)))
    return true;
  report(EventKind::UsedAfterRelease, F.Cell, O.EndedAt,
         (H->is(Holder::View) ? ThroughView : 0U) |
             (O.is(Object::EndedBySmart) ? BySmartPointer : 0U),
         O.EndedBy);
  O.Flags |= Object::Counted;
  return true;
}

} // namespace clang::tidy::d3d12
