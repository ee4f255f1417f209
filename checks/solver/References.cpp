// How a reference passes from one holder to another, is released, or is lost.

#include "checks/solver/Ownership.h"
#include "llvm/ADT/STLExtras.h"

namespace clang::tidy::d3d12 {

static Event::Flag loanDetail(const Object &O) {
  return flagIf(O.is(Object::Loaned), Event::WasLoaned);
}

bool OwnershipStep::isSmart(const Holder &H) const {
  return H.Cell != NoId && H.canOwn() &&
         Graph.Cells[H.Cell].Kind == CellKind::Smart;
}

bool OwnershipStep::outlives(const Holder &H) const {
  return H.Cell == NoId || !Graph.Cells[H.Cell].diesWithScope();
}

bool OwnershipStep::isAlive(uint32_t Id) {
  const Object &O = State.Objects[Id];
  return O.Spare || O.is(Object::Presumed | Object::Kept | Object::Escaped) ||
         find(Id, [](Holder &H) { return H.is(Holder::Owner); });
}

void OwnershipStep::seal(const Object &O, Fate What) {
  if (O.is(Object::Initial))
    State.Fates |= What;
}

Content OwnershipStep::contentOf(const Holder &H) {
  if (!H.hasObject() || objectOf(H).is(Object::Failed))
    return State.OriginExposed || State.Obscured ? Content::Unknown
                                                 : Content::Null;
  const Object &O = objectOf(H);
  if (O.is(Object::Escaped))
    return Content::Unknown;
  if (H.is(Holder::Stale))
    return Content::Stale;
  if (H.Cell == Origin && H.In == NoId)
    return O.is(Object::Initial) ? Content::Same : Content::Unknown;
  // Of two places that keep one reference, either may be meant as its owner.
  const bool HasRival = !isSmart(H) && find(H.Object, [&](Holder &Other) {
    return &Other != &H && Other.canOwn() && outlives(Other) &&
           !isSmart(Other) && !Other.is(Holder::Stale) && Other.In != NoId &&
           Other.is(Holder::Owner) != H.is(Holder::Owner);
  });
  if (HasRival)
    return Content::Unknown;
  if (!H.is(Holder::Owner)) {
    if (O.is(Object::Initial))
      return Content::Alias;
    const bool SmartOwns = find(H.Object, [&](Holder &Other) {
      return isSmart(Other) && Other.is(Holder::Owner);
    });
    return SmartOwns || (O.is(Object::Kept) && !O.is(Object::Presumed))
               ? Content::Borrowed
               : Content::Unknown;
  }
  // The reference that a raw field may have had, moved here.
  if (O.is(Object::Entry) && O.is(Object::Presumed) && !isSmart(H) &&
      O.Source == NoId)
    return Content::Unknown;
  if (O.is(Object::Handle))
    return Content::OwnedHandle;
  if (O.is(Object::Doubtful) && O.is(Object::MaybeNull) && !isSmart(H))
    return Content::Unknown;
  if (O.is(Object::MaybeNull))
    return Content::OwnedOrNull;
  const bool Alone = !find(H.Object, [&](Holder &Other) {
    return &Other != &H && Other.is(Holder::Owner);
  });
  return Alone && O.is(Object::Sole) && !O.is(Object::Shared | Object::Kept)
             ? Content::OwnedSole
             : Content::Owned;
}

void OwnershipStep::read(Holder &H) {
  if (H.hasObject())
    seal(objectOf(H), Fate::Read);
  if (H.hasObject() && H.is(Holder::Stale))
    report(EventKind::StaleRead, H.Cell);
  for (Holder &Other : State.Holders)
    if (Other.From == H.Cell && Other.Object == H.Object)
      Other.Flags |= Holder::SourceRead;
}

void OwnershipStep::endClaim(Holder &H) {
  const FactId Via = std::exchange(H.Via, NoId);
  const CellId From = std::exchange(H.From, NoId);
  H.Flags &= ~(Holder::SourceRead | Holder::Indirect);
  if (Via != NoId &&
      !find(H.Object, [&](Holder &Other) { return Other.Via == Via; }))
    reportAt(Via, EventKind::Lent, From);
}

void OwnershipStep::take(Holder &To, Holder &From) {
  Object &O = objectOf(To);
  const FactId Via = To.From == From.Cell ? To.Via : NoId;
  if (Via != NoId)
    reportAt(Via, EventKind::Taken, From.Cell);
  if (Via == NoId || To.is(Holder::Indirect))
    report(EventKind::Escaped, From.Cell);
  else if (To.is(Holder::SourceRead))
    reportAt(Via, EventKind::StaleRead, From.Cell);
  if (To.In != NoId)
    reportAt(To.In, EventKind::Adopted, To.Cell);
  // Whoever it has escaped to may count on the same reference.
  if (To.In != NoId && O.is(Object::Escaped) && !outlives(To))
    reportAt(To.In, EventKind::Escaped, To.Cell);

  const bool Presumed = O.is(Object::Entry) && O.is(Object::Presumed);
  const Holder *Home = find(Origin);
  const bool MovesAddedReference = isSmart(From) && Home && Home != &From &&
                                   Home->Object == From.Object &&
                                   Home->is(Holder::Owner);
  if (!Presumed) {
    report(EventKind::Owns, To.Cell, NoId,
           flagIf(O.is(Object::Handle), Event::OfHandle));
    if ((outlives(To) || isSmart(To)) && !isSmart(From))
      reportAt(To.In, EventKind::LetGo, From.Cell, loanDetail(O));
  } else if ((outlives(To) || isSmart(To)) && !MovesAddedReference) {
    report(EventKind::EntryMoved, Origin);
    seal(O, Fate::Escaped);
  }
  for (Holder &Other : State.Holders) {
    if (Other.Object != To.Object || Other.From != From.Cell)
      continue;
    if (Other.Via == Via)
      Other.Via = NoId;
    endClaim(Other);
  }
  From.Flags = Holder::Stale;
  From.ReleasedAt = isSmart(From) ? Now : NoId;
  To.Flags = Holder::Owner;
}

/// Finds a reference for a holder that is about to need one.
bool OwnershipStep::obtain(Holder &H, bool FromSmart) {
  Object &O = objectOf(H);
  auto IsRawOwner = [&](Holder &Other) {
    return Other.is(Holder::Owner) && !isSmart(Other);
  };
  Holder *Owner = find(H.Object, [&](Holder &Other) {
    return IsRawOwner(Other) && Other.Cell == H.From;
  });
  if (!Owner)
    Owner = find(H.Object, IsRawOwner);
  const bool Presumed =
      O.is(Object::Presumed) && (!O.is(Object::Entry) || O.is(Object::Kept));
  if (O.Spare || (!Owner && Presumed)) {
    if (O.Spare) {
      --O.Spare;
    } else {
      // Storage that is out of sight may still point to the object.
      if (O.is(Object::Entry))
        report(EventKind::Escaped, Origin);
      O.Flags &= ~(Object::Presumed | Object::Kept);
      seal(O, Fate::Released);
      report(EventKind::Consumed, Origin);
    }
    endClaim(H);
    if (H.In != NoId)
      reportAt(H.In, EventKind::Escaped, H.Cell);
    H.Flags = Holder::Owner;
    return true;
  }
  if (!Owner && FromSmart)
    Owner =
        find(H.Object, [](Holder &Other) { return Other.is(Holder::Owner); });
  if (Owner)
    take(H, *Owner);
  return Owner;
}

/// Releases the reference that \p H owns.
void OwnershipStep::giveUp(Holder &H) {
  Object &O = objectOf(H);
  const Fact &F = Graph.Facts[Now];
  H.Flags = Holder::Stale;
  H.ReleasedAt = Now;
  for (Holder &Other : State.Holders)
    if (Other.Object == H.Object && Other.From == H.Cell)
      endClaim(Other);

  const bool OthersOwn =
      find(H.Object, [](Holder &Other) { return Other.is(Holder::Owner); });
  const Holder *Home = find(Origin);
  const bool WasEntry = O.is(Object::Entry) && O.is(Object::Presumed) &&
                        (H.Cell == Origin || !OthersOwn) && !O.is(Object::Kept);
  if (WasEntry) {
    O.Flags &= ~Object::Presumed;
    seal(O, Fate::Released);
    const bool LeftInPlace =
        H.Cell != Origin && Home && Home->Object == H.Object;
    report(EventKind::EntryReleased, Origin, NoId,
           flagIf(LeftInPlace, Event::ThroughAlias), H.Cell);
  }
  if (!WasEntry && F.Kind == Op::Release)
    report(EventKind::LetGo, H.Cell, NoId, loanDetail(O));
  if (isAlive(H.Object))
    return;
  O.EndedAt = Now;
  O.EndedBy = H.Cell;
  if (isSmart(H))
    O.Flags |= Object::EndedBySmart;
  if (O.is(Object::InFlight) && !O.is(Object::Shared) && O.Keeper == NoId &&
      (O.is(Object::Sole) || (WasEntry && !isSmart(H))))
    report(EventKind::ReleasedInFlight, H.Cell, O.SubmittedAt,
           flagIf(!O.is(Object::Sole), Event::Joint));
}

void OwnershipStep::resetSmart(Holder &H) {
  if (!H.hasObject() || !isSmart(H) || objectOf(H).is(Object::Failed))
    return;
  Object &O = objectOf(H);
  const bool ByUser = H.is(Holder::Stale);
  if (!H.is(Holder::Owner) && (ByUser || !obtain(H, /*FromSmart=*/false))) {
    if (!O.is(Object::Escaped))
      reportAt(ByUser || H.ReleasedAt != NoId ? H.ReleasedAt : H.In,
               EventKind::SmartOverRelease, H.Cell);
    O.Flags |= Object::Escaped;
    return;
  }
  if (O.is(Object::Initial) && hasAny(State.Fates, Fate::Adopted) &&
      H.In != NoId && Graph.Facts[H.In].has(Fact::Adopts))
    reportAt(H.In, EventKind::AdoptedParameter, H.Cell, Event::None, Origin);
  giveUp(H);
}

/// The holder that inherits from an owner that goes away: the latest that
/// outlives the function, or else the latest of any kind.
Holder *OwnershipStep::claimant(const Holder &Owner) {
  Holder *Best = nullptr;
  auto Rank = [&](const Holder &H) {
    return std::tuple(isSmart(H), outlives(H), H.From == Owner.Cell,
                      !H.is(Holder::SourceRead), H.In + 1);
  };
  for (Holder &H : State.Holders)
    if (H.Object == Owner.Object && H.canOwn() && !H.is(Holder::Owner) &&
        (!H.is(Holder::Stale) || isSmart(H)) && &H != &Owner &&
        (outlives(H) || (H.In != NoId && !Graph.Cells[H.Cell].OnlyUsed)) &&
        (!Best || Rank(*Best) < Rank(H)))
      Best = &H;
  return Best;
}

/// Gives the spare references to those who keep the pointer beyond this call.
void OwnershipStep::settleSpares(uint32_t Id) {
  Object &O = State.Objects[Id];
  for (Holder &H : State.Holders) {
    if (!O.Spare || H.Object != Id || !H.canOwn() || !outlives(H) ||
        H.is(Holder::Owner | Holder::Stale))
      continue;
    --O.Spare;
    endClaim(H);
    H.Flags = Holder::Owner;
    reportAt(H.In, EventKind::Adopted, H.Cell);
    reportAt(H.In, EventKind::LetGo, H.Cell);
  }
}

/// \p H goes, and has never owned its object.
void OwnershipStep::reportBorrower(const Holder &H) {
  if (!objectOf(H).is(Object::Escaped))
    reportAt(H.In, EventKind::HeldBorrowed, H.Cell);
  else if (H.In != NoId && Graph.Facts[H.In].Kind == Op::Copy)
    reportAt(H.In, EventKind::Escaped, H.Cell);
}

void OwnershipStep::drop(Holder &H, Event::Flag Detail) {
  if (!H.hasObject() || !H.canOwn() || objectOf(H).is(Object::Failed))
    return remove(H);
  Object &O = objectOf(H);
  if (H.is(Holder::Owner)) {
    settleSpares(H.Object);
    // A result that is on its way takes nothing from an object that has
    // escaped.
    if (Holder *Heir = claimant(H);
        Heir &&
        !(O.is(Object::Escaped) && !outlives(*Heir) && !isSmart(*Heir) &&
          Graph.Cells[Heir->Cell].Where == Home::Temporary && outlives(H)))
      take(*Heir, H);
    else
      lose(H, Detail);
  } else if (!H.is(Holder::Stale)) {
    reportBorrower(H);
  }
  endClaim(H);
  const uint32_t Id = H.Object;
  const CellId Cell = H.Cell;
  remove(H);
  if (O.Spare && !find(Id, [](Holder &Other) { return Other.canOwn(); })) {
    O.Spare = 0;
    seal(O, Fate::AddRefed);
    if (!O.is(Object::Escaped))
      report(O.is(Object::Acquired) ? EventKind::Lost : EventKind::LostExtra,
             Cell, O.Source, Event::Surplus);
  }
}

void OwnershipStep::lose(Holder &H, Event::Flag Detail) {
  Object &O = objectOf(H);
  const bool OtherOwner = find(H.Object, [&](Holder &Other) {
    return &Other != &H && Other.is(Holder::Owner);
  });
  const bool WasEntry = O.is(Object::Entry) && O.is(Object::Presumed) &&
                        !O.is(Object::Kept) &&
                        (H.Cell == Origin || !OtherOwner);
  O.Flags |= Object::Kept;
  if (O.is(Object::Escaped))
    return;
  for (auto [Flag, Bit] : {std::pair{Object::Handle, Event::OfHandle},
                           {Object::Shared, Event::WasShared},
                           {Object::Wrapped, Event::WasWrapped},
                           {Object::MaybeInFlight, Event::MayBeInFlight},
                           {Object::Unloaded, Event::AfterUnload},
                           {Object::Repaid, Event::Surplus},
                           {Object::Loaned, Event::WasLoaned},
                           {Object::Referenced, Event::GpuMayRefer}})
    Detail |= flagIf(O.is(Flag), Bit);
  if (!O.is(Object::MaybeNull))
    Detail |= Event::KnownLive;
  if (!OtherOwner)
    O.EndedBy = H.Cell;
  if (WasEntry) {
    report(EventKind::EntryDropped, Origin, NoId, Detail);
  } else if (!O.is(Object::Acquired) &&
             Graph.Cells[H.Cell].Where == Home::Parameter) {
    seal(O, Fate::AddRefed);
    report(EventKind::LostExtra, H.Cell, O.Source, Detail);
  } else if (!O.is(Object::Doubtful) || !O.is(Object::MaybeNull)) {
    report(EventKind::Lost, H.Cell, O.Source, Detail);
  }
}

void OwnershipStep::escape(uint32_t Id) {
  Object &O = State.Objects[Id];
  if (O.is(Object::Failed)) {
    O.Flags = (O.Flags & ~Object::Untested) | Object::Excused;
    return;
  }
  // A path that is obscured shows no place where it is meant to be let go.
  if (!O.is(Object::Acquired))
    report(EventKind::Consumed, Origin);
  else if (!State.Obscured)
    report(EventKind::LetGo, NoId);
  O.Flags |= Object::Escaped;
  O.Spare = 0;
  seal(O, Fate::Escaped);
  if (O.is(Object::Entry))
    report(EventKind::EntryMoved, Origin);
  for (Holder &H : State.Holders)
    if (H.Object == Id && H.canOwn())
      report(EventKind::Escaped, H.Cell);
}

/// A view outlives the function, and relies on a reference that it does not
/// own.
void OwnershipStep::lendView(const Holder &View) {
  if (!View.hasObject() || View.In == NoId)
    return;
  seal(objectOf(View), Fate::Kept);
  report(EventKind::Loaned, Origin, NoId, Event::None,
         Graph.Facts[View.In].Cell);
}

/// Lets go of the holders out of sight that nothing more can happen to.
void OwnershipStep::sweep() {
  // They go together, since each may be the other's rival.
  llvm::SmallVector<Holder *, 2> Done;
  for (Holder &H : State.Holders) {
    if (H.Cell != NoId || !H.hasObject())
      continue;
    Object &O = objectOf(H);
    if (H.is(Holder::View)) {
      O.Flags |= Object::Referenced;
      lendView(H);
      remove(H);
      continue;
    }
    const bool Reachable = find(H.Object, [](Holder &Other) {
      return Other.Cell != NoId && Other.canOwn();
    });
    if (!Reachable)
      settleSpares(H.Object);
    if (Reachable && !H.is(Holder::Owner))
      continue;
    if (H.In != NoId) {
      reportContent(H.In, EventKind::Filled, Graph.Facts[H.In].Cell,
                    contentOf(H), Origin);
      if (!H.is(Holder::Owner) && Graph.Facts[H.In].Kind == Op::Copy)
        reportAt(H.In, EventKind::HeldBorrowed, Graph.Facts[H.In].Cell);
    }
    if (H.is(Holder::Owner)) {
      O.Flags |= Object::Kept | Object::Presumed;
      seal(O, Fate::Shared | Fate::Retained);
    } else {
      seal(O, Fate::Stored);
      if (O.is(Object::Entry))
        reportAt(H.In, EventKind::AlsoStored, Origin);
    }
    Done.push_back(&H);
  }
  for (Holder *H : Done) {
    endClaim(*H);
    remove(*H);
  }
  llvm::erase_if(State.Holders, [](const Holder &H) {
    return H.Cell == NoId && !H.hasObject();
  });
}

} // namespace clang::tidy::d3d12
