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
      reportAt(Other.In, EventKind::AlsoStored, Owner.Cell, JustFilled);
}

void OwnershipStep::forget(CellId Cell) {
  if (Holder *H = find(Cell)) {
    if (H->hasObject() && H->canOwn() && !objectOf(*H).is(Object::Failed)) {
      seal(objectOf(*H), H->is(Holder::Owner) ? FateEscaped : 0U);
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
      remove(*H);
    }
  }
  if (Cell != Origin)
    return;
  State.Fate |= FateEscaped;
  const bool External = Graph.Cells[Cell].Where == Home::External ||
                        Graph.Cells[Cell].Kind == CellKind::Smart;
  Holder &H = create(Cell,
                     Object::Presumed | Object::MaybeNull |
                         (External ? Object::Entry : 0U),
                     External);
  H.In = objectOf(H).Source = NoId;
}

/// Unknown if a release through \p H could be felt elsewhere.
Content OwnershipStep::contentAlone(const Holder &H) {
  if (H.Object == Holder::Unset)
    return Content::Unknown;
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
      report(EventKind::LeavesScope, H.Cell, NoId, uint32_t(contentAlone(H)));
  // Owners go last, so that none passes its reference to a dying alias.
  for (Holder &H : State.Holders)
    if (Dies(H) && !H.is(Holder::Owner) && !isSmart(H))
      drop(H, 0);
  // Of two owners, the one that was copied is the one that handed over.
  auto WasCopied = [&](const Holder &H) {
    return H.hasObject() &&
           find(H.Object, [&](Holder &Copy) { return Copy.From == H.Cell; });
  };
  for (Holder &H : State.Holders)
    if (Dies(H) && !isSmart(H) && WasCopied(H))
      drop(H, 0);
  for (Holder &H : State.Holders)
    if (Dies(H) && !isSmart(H))
      drop(H, 0);
  for (Holder &H : llvm::reverse(State.Holders))
    if (Dies(H)) {
      resetSmart(H);
      drop(H, 0);
    }
  if (Origin != NoId && Dies({Origin}))
    State.OriginExposed = false;
}

void OwnershipStep::leave(Outcome How) {
  auto ReportExit = [&](EventKind Kind, CellId Cell, uint32_t Detail,
                        CellId Other = NoId) {
    Events.push_back({Kind, NoId, Cell, uint32_t(How), Detail, Other});
  };
  for (uint32_t Id = 0; Id != State.Objects.size(); ++Id)
    settleSpares(Id);
  for (Holder &H : State.Holders) {
    if (H.is(Holder::Status) || H.Object == Holder::Unset)
      continue;
    if (H.hasObject() && !objectOf(H).is(Object::Failed)) {
      Object &O = objectOf(H);
      if (O.EndedAt == NoId && O.EndedBy != NoId)
        report(EventKind::NeededAfterLeak, O.EndedBy);
      if (isSmart(H) && !H.is(Holder::Owner))
        resetSmart(H);
      else if (H.is(Holder::Stale) && O.is(Object::Acquired))
        report(EventKind::StaleRead, H.Cell);
      else if (!H.is(Holder::Stale) && !isAlive(H.Object) && H.Cell != NoId &&
               !mayLiveOn(O) && !O.is(Object::Retained | Object::Adopted) &&
               (O.is(Object::Sole) ||
                (O.is(Object::Acquired) && H.canOwn() &&
                 !O.is(Object::EndedBySmart) &&
                 Graph.Cells[H.Cell].Where != Home::Result)))
        reportAt(H.In, EventKind::Dangles, H.Cell,
                 (H.is(Holder::View) ? ThroughView : 0U) |
                     (O.is(Object::EndedBySmart) ? BySmartPointer : 0U),
                 O.EndedBy);
    }
    if (H.is(Holder::View))
      continue;
    const Content What = contentOf(H);
    if (H.Cell != NoId &&
        !(H.Cell == Origin && !H.hasObject() && H.is(Holder::Stale)))
      ReportExit(EventKind::ExitContent, H.Cell, uint32_t(What),
                 What == Content::Alias ? Origin : NoId);
  }
  for (Holder &H : State.Holders)
    if (H.hasObject() && H.canOwn() && !objectOf(H).is(Object::Failed)) {
      const bool IsResult =
          H.Cell != NoId && Graph.Cells[H.Cell].Where == Home::Result;
      if (H.In != NoId && !H.is(Holder::Stale))
        reportAt(H.In, EventKind::Filled, Graph.Facts[H.In].Cell,
                 uint32_t(contentOf(H)), Origin);
      if (H.is(Holder::Owner | Holder::Stale)) {
        reportRivals(H);
        if (H.Cell != Origin && H.is(Holder::Owner))
          seal(objectOf(H), FateShared | FateRetained);
        continue;
      }
      if (!IsResult)
        seal(objectOf(H), FateStored);
      if (objectOf(H).is(Object::Entry))
        reportAt(H.In, EventKind::AlsoStored, Origin);
      if (H.Cell != NoId && !objectOf(H).is(Object::Escaped))
        reportAt(H.In, EventKind::HeldBorrowed, H.Cell);
      endClaim(H);
    }
  for (Holder &H : State.Holders)
    if (H.hasObject() && std::exchange(objectOf(H).Spare, 0)) {
      seal(objectOf(H), FateAddRefed);
      if (!objectOf(H).is(Object::Escaped))
        report(EventKind::LostExtra, H.Cell, objectOf(H).Source);
    }
  if (Origin == NoId)
    ReportExit(EventKind::ExitGpu, NoId, State.Gpu);
  else if (Graph.Cells[Origin].Where == Home::External ||
           Graph.Cells[Origin].Where == Home::Parameter)
    ReportExit(EventKind::ExitFate, Origin, State.Fate);
}

} // namespace clang::tidy::d3d12
