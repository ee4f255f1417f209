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

Holder &OwnershipStep::create(CellId Cell, Object::Flag ObjectFlags,
                              bool Owner) {
  State.Objects.push_back({ObjectFlags, Now});
  return State.Holders.emplace_back(Holder{Cell,
                                           uint32_t(State.Objects.size() - 1),
                                           flagIf(Owner, Holder::Owner), Now});
}

void OwnershipStep::report(EventKind Kind, CellId Cell, FactId Related,
                           Event::Flag Detail, CellId Other) {
  if (!State.Obscured || Kind > EventKind::LastFault)
    Events.push_back({Kind, Now, Cell, Related, Detail, Other});
}

void OwnershipStep::reportAt(FactId At, EventKind Kind, CellId Cell,
                             Event::Flag Detail, CellId Other) {
  if (!State.Obscured || Kind > EventKind::LastFault)
    Events.push_back({Kind, At, Cell, NoId, Detail, Other});
}

void OwnershipStep::reportContent(FactId At, EventKind Kind, CellId Cell,
                                  Content Holds, CellId Other) {
  Events.push_back({Kind, At, Cell, NoId, Event::None, Other, Holds});
}

void OwnershipStep::enter() {
  if (Origin == NoId)
    return;
  const Object::Flag Flags =
      Object::Initial | Object::Presumed | Object::MaybeNull;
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

/// Whether a later fact of the current block gives \p Cell another value.
bool OwnershipStep::isOverwrittenNext(CellId Cell) const {
  return std::any_of(
      Graph.Facts.begin() + Now,
      Graph.Facts.begin() + Graph.Blocks[Graph.blockOf(Now)].End,
      [&](const Fact &Later) { return Later.written() == Cell; });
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
    O.Flags |=
        !LetsGo ? Object::Retained : flagIf(O.EndedAt != NoId, Object::Adopted);
    // A field that stays as it is may have paid for its other interface.
    if (F.Kind == Op::Release && !Keeper.diesWithScope() &&
        Keeper.Kind == CellKind::Pointer && O.EndedAt == NoId &&
        !isOverwrittenNext(O.Keeper))
      escape(&O - State.Objects.data());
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
    if (Holder *H = find(F.Cell); H && H->hasObject() && !H->is(Holder::View)) {
      read(*H);
      escape(H->Object);
    }
    break;
  case Op::Forget:
    if (F.has(Fact::Implicit) && find(F.Cell))
      remove(*find(F.Cell));
    else if (!F.has(Fact::Implicit))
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
    State.Gpu |= flagIf(Origin == NoId, GpuStep::Unloaded);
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
  if (Holder *H = find(F.Cell)) {
    if (F.Kind == Op::Reset)
      resetSmart(*H);
    if (F.Kind == Op::Destroy && H->canOwn() && !isSmart(*H))
      reportContent(Now, EventKind::LeavesScope, F.Cell, contentAlone(*H));
    drop(*H, Event::Overwritten);
  }
  if (F.Cell != Origin || F.Kind == Op::Destroy)
    return;
  if (F.Kind == Op::Declare) {
    State.OriginExposed = false;
    State.Holders.push_back({F.Cell, Holder::Unset});
  } else if (F.Kind == Op::Reset || F.Value.isZero()) {
    State.Holders.push_back({F.Cell, Holder::Null});
  } else {
    create(F.Cell, Object::Presumed | Object::MaybeNull, /*Owner=*/false);
  }
}

void OwnershipStep::acquire(const Fact &F) {
  if (Holder *H = find(F.Cell)) {
    if (F.has(Fact::MayReplace) && H->is(Holder::Owner) &&
        objectOf(*H).is(Object::Acquired))
      return report(EventKind::Escaped, F.Cell);
    if (F.has(Fact::MayReplace) && F.Cell != Origin && H->hasObject())
      seal(objectOf(*H), Fate::Escaped);
    if (H->is(Holder::Owner))
      report(EventKind::LiveAtFill, F.Cell);
    drop(*H, Event::Overwritten);
  }
  if (Holder *H = find(F.Source))
    remove(*H);
  if (F.Cell != Origin)
    return;

  if (F.has(Fact::IsFailed)) {
    const uint32_t Id =
        create(F.Cell,
               Object::Failed | Object::Untested |
                   flagIf(F.has(Fact::EndsSearch | Fact::IsHandle),
                          Object::Excused),
               /*Owner=*/false)
            .Object;
    if (F.Source != NoId)
      State.Holders.push_back({F.Source, Id, Holder::Status});
    return;
  }
  const bool Owner = !F.has(Fact::IsUnknown | Fact::IsBorrowed);
  Object::Flag Flags = Owner                     ? Object::Acquired
                       : F.has(Fact::IsBorrowed) ? Object::Kept
                                                 : Object::Presumed;
  for (auto [From, To] : {std::pair{Fact::MayBeNull, Object::MaybeNull},
                          {Fact::IsDoubtful, Object::Doubtful},
                          {Fact::IsSole, Object::Sole},
                          {Fact::WillRetain, Object::Retained},
                          {Fact::IsHandle, Object::Handle}})
    Flags |= flagIf(F.has(From), To);
  Holder &H = create(F.Cell, Flags, Owner);
  if (Owner)
    report(EventKind::Owns, F.Cell, NoId,
           flagIf(F.has(Fact::IsHandle), Event::OfHandle));
  if (State.OriginExposed || (isSmart(H) && F.has(Fact::IsUnknown)))
    escape(H.Object);
}

void OwnershipStep::copy(const Fact &F) {
  const CellId Target = F.Kind == Op::Stash ? NoId : F.Cell;
  if (Target == F.Source)
    return;
  if (Holder *Source = find(F.Source))
    read(*Source);
  if (Holder *Old = find(Target))
    drop(*Old, Event::Overwritten);
  Holder *Source = find(F.Source);
  if (!Source)
    return;

  Holder Copy{Target, Source->Object,
              Source->Flags & (Holder::View | Holder::Faint | Holder::Status),
              Now};
  if (F.has(Fact::AsView))
    Copy.Flags |= Holder::View | flagIf(F.has(Fact::Perhaps), Holder::Faint);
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
  // The copies that a loop stashes are not told apart, and so not counted.
  const bool Repeats = Target == NoId && find(Copy.Object, [&](Holder &Old) {
                         return Old.Cell == NoId && Old.In == Now;
                       });
  Holder &H = State.Holders.emplace_back(Copy);
  if (!H.canOwn())
    return;
  passReference(F, H, *find(F.Source));
  if (Target == NoId ? Repeats && objectOf(H).Spare
                     : Graph.Cells[Target].ExposedFrom <= Now ||
                           Graph.Cells[Target].Obscured)
    escape(H.Object);
}

/// Moves a reference along with the copy \p F, where that is known at once.
void OwnershipStep::passReference(const Fact &F, Holder &H, Holder &Source) {
  const Cell &From = Graph.Cells[F.Source];
  Object &O = objectOf(H);
  if (F.has(Fact::Perhaps)) {
    O.Flags |= Object::Counted | Object::Shared | Object::Retained;
    seal(O, Fate::Escaped);
  }
  const bool Moves =
      F.has(Fact::AsMove) ||
      (From.Where == Home::Temporary && From.Kind != CellKind::Smart &&
       (!isSmart(H) || F.has(Fact::Adopts)));
  if (Moves && Source.is(Holder::Owner)) {
    // What leaves a smart pointer is a real reference, whoever made it.
    if (From.Kind == CellKind::Smart && !isSmart(H)) {
      seal(O, Fate::Escaped);
      O.Flags = (O.Flags & ~Object::Presumed) | Object::Acquired;
      O.Source = Now;
    }
    take(H, Source);
  } else if (F.has(Fact::AsMove) && isSmart(H)) {
    H.In = Source.In;
    H.ReleasedAt = Source.ReleasedAt;
  } else if (F.has(Fact::Adopts)) {
    const bool WasPresumed = O.is(Object::Presumed);
    obtain(H, /*FromSmart=*/false);
    if (WasPresumed && !O.is(Object::Presumed))
      seal(O, Fate::Adopted);
  }
}

bool OwnershipStep::assume(const Fact &F) {
  Holder *H = find(F.Cell);
  if (!H || H->Object == Holder::Unset || H->is(Holder::View) ||
      F.has(Fact::Implicit))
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
    State.Fates = Fate::Null;
  const uint32_t Id = H->Object;
  // A null that only this test suggests is no proof of a fault.
  for (Holder &Other : State.Holders) {
    const bool IsGuess = O.is(Object::Initial) || O.Source == NoId ||
                         (O.is(Object::Doubtful) && !outlives(Other));
    if (Other.Object == Id)
      Other = {Other.canOwn() ? Other.Cell : NoId, Holder::Null,
               flagIf(IsGuess, Holder::Stale)};
  }
  return true;
}

bool OwnershipStep::compare(const Fact &F) {
  const Holder *A = find(F.Cell), *B = find(F.Source);
  if (A && B && A->Object == B->Object)
    return F.Number || A->Object == Holder::Unset;
  auto CannotGet = [&](CellId Other, const Object &O) {
    return Graph.Cells[Other].diesWithScope() && O.Source != NoId &&
           Graph.Cells[Other].ExposedFrom == NoId &&
           llvm::none_of(
               llvm::drop_begin(Graph.Facts, O.Source), [&](const Fact &Each) {
                 return Each.written() == Other && !Each.nulls() &&
                        !(Each.Kind == Op::Acquire && Each.has(Fact::IsSole));
               });
  };
  // A new object is not what another cell holds, if that has got only other new
  // ones since it was made, or if it has been nowhere else.
  auto IsNew = [&](const Holder *H, CellId Other) {
    if (!H || !H->hasObject())
      return false;
    const Object &O = objectOf(*H);
    if (O.is(Object::Failed) ||
        (O.is(Object::Sole) ? O.is(Object::MaybeNull) : !O.is(Object::Handle)))
      return false;
    return (!O.is(Object::Kept | Object::Escaped | Object::Retained) &&
            !find(H->Object,
                  [&](const Holder &Each) {
                    return outlives(Each) && &Each != H;
                  })) ||
           CannotGet(Other, O);
  };
  if (!F.Number)
    return true;
  if (IsNew(A, F.Source) || IsNew(B, F.Cell))
    return false;
  // A release through either pointer may now give back the reference.
  for (const auto &Side : {std::pair{A, F.Source}, {B, F.Cell}})
    if (const Holder *H = Side.first;
        H && H->hasObject() && !objectOf(*H).is(Object::Initial) &&
        llvm::any_of(llvm::drop_begin(Graph.Facts, Now), [&](const Fact &Each) {
          return Each.Kind == Op::Release && Each.Cell == Side.second;
        }))
      escape(H->Object);
  return true;
}

bool OwnershipStep::use(const Fact &F) {
  Holder *H = find(F.Cell);
  if (!H)
    return true;
  read(*H);
  if (!H->hasObject())
    return !F.has(Fact::Dereferences) || State.OriginExposed ||
           H->Object == Holder::Unset;
  Object &O = objectOf(*H);
  if (O.is(Object::Failed)) {
    const bool Tests = H->is(Holder::Status) || (F.has(Fact::OnlyCompares) &&
                                                 !F.has(Fact::Dereferences));
    // Whatever is done with the status may keep this path from going on.
    if (H->is(Holder::Status) && O.is(Object::Untested))
      O.Flags |= Object::Doubtful;
    if (Tests)
      O.Flags &= ~Object::Untested;
    if (!H->is(Holder::Status))
      O.Flags |= Object::Excused;
    if (!F.has(Fact::Dereferences) || H->is(Holder::Status))
      return true;
    if (Graph.Facts[O.Source].has(Fact::MayLack))
      report(EventKind::UsedLacking, F.Cell, O.Source);
    else if (O.is(Object::Untested) &&
             Graph.Facts[O.Source].has(Fact::MustCheck))
      report(EventKind::UncheckedUse, F.Cell, O.Source);
    return false;
  }
  if (F.has(Fact::MayRetain)) {
    O.Flags |= Object::Shared;
    seal(O, Fate::Shared);
  }
  if (F.has(Fact::MayKeep)) {
    O.Flags |= Object::Loaned;
    seal(O, Fate::Kept);
    report(EventKind::Loaned, Origin);
  }
  const bool WasRetained = O.is(Object::Retained);
  if (F.has(Fact::WillRetain)) {
    O.Flags |= Object::Retained;
    seal(O, Fate::Retained);
  }
  if (O.EndedAt == NoId && O.EndedBy != NoId &&
      (!F.has(Fact::OnlyCompares) || F.has(Fact::Dereferences | Fact::Retains)))
    report(EventKind::NeededAfterLeak, O.EndedBy);
  if (F.has(Fact::OnlyCompares))
    return true;
  seal(O, Fate::Used);
  if (F.has(Fact::Dereferences)) {
    if (O.is(Object::MaybeNull))
      seal(O, Fate::Dereferenced);
    O.Flags &= ~Object::MaybeNull;
  }
  if (isAlive(H->Object) || mayLiveOn(O) || H->is(Holder::Faint))
    return true;
  // Someone else may well hold an object that was only fetched or shared.
  if (WasRetained || ((O.is(Object::EndedBySmart) || H->is(Holder::View)) &&
                      !O.is(Object::Sole)))
    return true;
  report(EventKind::UsedAfterRelease, F.Cell, O.EndedAt,
         flagIf(H->is(Holder::View), Event::ThroughView) |
             flagIf(O.is(Object::EndedBySmart), Event::BySmartPointer),
         O.EndedBy);
  O.Flags |= Object::Counted;
  return true;
}

} // namespace clang::tidy::d3d12
