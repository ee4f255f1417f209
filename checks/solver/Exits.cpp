// Cells that go out of sight or out of scope, and the end of the function.

#include "checks/solver/Ownership.h"
#include "llvm/ADT/STLExtras.h"

namespace clang::tidy::d3d12 {

/// Those who keep the pointer beside its owner may be meant to release it.
void OwnershipStep::reportRivals(const Holder &Owner) {
  if (!Owner.is(Holder::Owner) || isSmart(Owner) || Owner.In == NoId)
    return;
  for (const Holder &Other : State.Holders)
    if (Other.Object == Owner.Object && Other.canOwn() && outlives(Other) &&
        !Other.is(Holder::Owner | Holder::Stale) && Other.In != NoId)
      reportAt(Other.In, EventKind::AlsoStored, Owner.Cell, Event::JustFilled);
}

void OwnershipStep::forget(CellId Cell) {
  if (Holder *H = find(Cell)) {
    if (H->hasObject() && H->canOwn() && !objectOf(*H).is(Object::Failed)) {
      seal(objectOf(*H), flagIf(H->is(Holder::Owner), Fate::Escaped));
      reportRivals(*H);
      // The storage lives on under no name, with its reference or its claim.
      for (Holder &Other : State.Holders)
        if (Other.From == Cell && Other.Object == H->Object)
          endClaim(Other);
      if (H->is(Holder::Stale) && objectOf(*H).is(Object::Acquired))
        report(EventKind::StaleRead, Cell);
      H->Cell = NoId;
      if (H->is(Holder::Owner))
        objectOf(*H).Flags |= Object::Kept;
      if (H->is(Holder::Stale) || H->In == NoId)
        remove(*H);
    } else {
      // A view that is no longer followed may yet be used.
      if (H->hasObject() && H->is(Holder::View))
        objectOf(*H).Flags |= Object::Loaned;
      remove(*H);
    }
  }
  if (Cell != Origin)
    return;
  State.Fates |= Fate::Escaped;
  const bool External = Graph.Cells[Cell].Where == Home::External ||
                        Graph.Cells[Cell].Kind == CellKind::Smart;
  Holder &H = create(Cell,
                     Object::Presumed | Object::MaybeNull |
                         (External ? Object::Entry : Object::Shared),
                     External);
  H.In = objectOf(H).Source = NoId;
}

/// Unknown if a release through \p H could be felt elsewhere, and Null for a
/// pointer that is still unset.
Content OwnershipStep::contentAlone(const Holder &H) {
  if (H.Object == Holder::Unset)
    return State.OriginExposed ? Content::Unknown : Content::Null;
  const bool HasCompany = H.hasObject() && !objectOf(H).is(Object::Failed) &&
                          find(H.Object, [&](Holder &Other) {
                            return &Other != &H && !Other.is(Holder::Status) &&
                                   (Other.canOwn() || outlives(Other));
                          });
  return HasCompany ? Content::Unknown : contentOf(H);
}

void OwnershipStep::unwind(uint32_t Depth) {
  auto Dies = [&](const Holder &H) {
    return H.Cell != NoId && Graph.Cells[H.Cell].diesWithScope() &&
           Graph.Cells[H.Cell].Depth >= Depth;
  };
  for (const Holder &H : State.Holders)
    if (Dies(H) && Graph.Cells[H.Cell].Where == Home::Local && H.canOwn() &&
        !isSmart(H))
      reportContent(Now, EventKind::LeavesScope, H.Cell, contentAlone(H));
  // Owners go last, so that none passes its reference to a dying alias.
  for (Holder &H : State.Holders)
    if (Dies(H) && !H.is(Holder::Owner) && !isSmart(H))
      drop(H, Event::None);
  // Of two owners, the one that was copied is the one that handed over.
  auto WasCopied = [&](const Holder &H) {
    return H.hasObject() &&
           find(H.Object, [&](Holder &Copy) { return Copy.From == H.Cell; });
  };
  for (Holder &H : State.Holders)
    if (Dies(H) && !isSmart(H) && WasCopied(H))
      drop(H, Event::None);
  for (Holder &H : State.Holders)
    if (Dies(H) && !isSmart(H))
      drop(H, Event::None);
  for (Holder &H : llvm::reverse(State.Holders))
    if (Dies(H)) {
      resetSmart(H);
      drop(H, Event::None);
    }
  if (Origin != NoId && Dies({Origin}))
    State.OriginExposed = false;
}

/// The faults of a pointer that outlives the function.
void OwnershipStep::checkAtExit(Holder &H) {
  Object &O = objectOf(H);
  if (O.EndedAt == NoId && O.EndedBy != NoId)
    report(EventKind::NeededAfterLeak, O.EndedBy);
  if (isSmart(H) && !H.is(Holder::Owner))
    resetSmart(H);
  else if (H.is(Holder::Stale) && O.is(Object::Acquired))
    report(EventKind::StaleRead, H.Cell);
  else if (!H.is(Holder::Stale | Holder::Faint) && !isAlive(H.Object) &&
           H.Cell != NoId &&
           !(Graph.Cells[H.Cell].EndsInDestructor &&
             O.is(Object::EndedBySmart)) &&
           !mayLiveOn(O) && !O.is(Object::Retained | Object::Adopted) &&
           (O.is(Object::Sole) || (O.is(Object::Acquired) && H.canOwn() &&
                                   !O.is(Object::EndedBySmart) &&
                                   Graph.Cells[H.Cell].Where != Home::Result)))
    reportAt(H.In, EventKind::Dangles, H.Cell,
             flagIf(H.is(Holder::View), Event::ThroughView) |
                 flagIf(O.is(Object::EndedBySmart), Event::BySmartPointer),
             O.EndedBy);
}

/// Says what the caller finds in \p H, and whether it owns that.
void OwnershipStep::leaveFilled(Holder &H) {
  const bool IsResult =
      H.Cell != NoId && Graph.Cells[H.Cell].Where == Home::Result;
  if (H.In != NoId && !H.is(Holder::Stale)) {
    reportContent(H.In, EventKind::Filled, Graph.Facts[H.In].Cell, contentOf(H),
                  Origin);
    const bool IsJoint = !objectOf(H).is(Object::Sole | Object::Entry) ||
                         find(H.Object, [&](const Holder &Other) {
                           return &Other != &H && Other.is(Holder::Owner);
                         });
    Events.back().Flags |= flagIf(IsJoint, Event::Joint);
  }
  if (H.is(Holder::Owner | Holder::Stale)) {
    reportRivals(H);
    if (H.Cell != Origin && H.is(Holder::Owner))
      seal(objectOf(H), Fate::Shared | Fate::Retained);
    return;
  }
  if (!IsResult)
    seal(objectOf(H), Fate::Stored);
  if (objectOf(H).is(Object::Entry))
    reportAt(H.In, EventKind::AlsoStored, Origin);
  if (H.Cell != NoId)
    reportBorrower(H);
  endClaim(H);
}

void OwnershipStep::leave(Outcome How) {
  auto ReportExit = [&](EventKind Kind, CellId Cell) -> Event & {
    Event &New = Events.emplace_back(Event{Kind, NoId, Cell});
    New.Ends = How;
    return New;
  };
  for (uint32_t Id = 0; Id != State.Objects.size(); ++Id)
    settleSpares(Id);
  for (Holder &H : State.Holders) {
    if (H.is(Holder::Status) || H.Object == Holder::Unset)
      continue;
    if (H.hasObject() && !objectOf(H).is(Object::Failed))
      checkAtExit(H);
    if (H.is(Holder::View)) {
      lendView(H);
      continue;
    }
    const Content What = contentOf(H);
    if (H.Cell != NoId &&
        !(H.Cell == Origin && !H.hasObject() && H.is(Holder::Stale))) {
      Event &New = ReportExit(EventKind::ExitContent, H.Cell);
      New.Holds = What;
      New.Other = What == Content::Alias ? Origin : NoId;
    }
  }
  for (Holder &H : State.Holders)
    if (H.hasObject() && H.canOwn() && !objectOf(H).is(Object::Failed))
      leaveFilled(H);
  for (Holder &H : State.Holders)
    if (H.hasObject() && std::exchange(objectOf(H).Spare, 0)) {
      seal(objectOf(H), Fate::AddRefed);
      if (!objectOf(H).is(Object::Escaped))
        report(EventKind::LostExtra, H.Cell, objectOf(H).Source);
    }
  if (Origin == NoId)
    ReportExit(EventKind::ExitGpu, NoId).Gpu = State.Gpu;
  else if (Graph.Cells[Origin].Where == Home::External ||
           Graph.Cells[Origin].Where == Home::Parameter)
    ReportExit(EventKind::ExitFate, Origin).Fates = State.Fates;
}

} // namespace clang::tidy::d3d12
