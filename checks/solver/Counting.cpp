// AddRef and Release: whose reference each gives or takes.

#include "checks/solver/Ownership.h"

namespace clang::tidy::d3d12 {

void OwnershipStep::addRef(const Fact &F) {
  Holder *H = find(F.Cell);
  if (!H || !H->hasObject() || !H->canOwn() || objectOf(*H).is(Object::Failed))
    return;
  Object &O = objectOf(*H);
  if (O.is(Object::Sole) && O.EndedAt != NoId && !isAlive(H->Object) &&
      !mayLiveOn(O) && !O.is(Object::Shared | Object::Retained)) {
    report(EventKind::UsedAfterRelease, F.Cell, O.EndedAt, Event::None,
           O.EndedBy);
    return escape(H->Object);
  }
  if (!O.is(Object::Acquired) && !F.has(Fact::Implicit))
    O.Source = Now;
  if (F.has(Fact::Implicit) && O.is(Object::Acquired) && H->From != NoId &&
      Graph.Cells[H->From].Kind == CellKind::Pointer)
    O.Flags |= Object::Wrapped;
  if (!F.has(Fact::Implicit))
    read(*H);
  if (F.has(Fact::CountIsRead))
    O.Flags |= Object::Counted;

  Holder *Needy = find(H->Object, [&](Holder &Other) {
    return isSmart(Other) && !Other.is(Holder::Owner);
  });
  Holder *Gainer = Needy && !isSmart(*H)                          ? Needy
                   : H->is(Holder::Owner) || H->is(Holder::Stale) ? Needy
                                                                  : H;
  if (Gainer && Gainer->Cell != NoId &&
      Graph.Cells[Gainer->Cell].Where == Home::Temporary && !isSmart(*Gainer))
    Gainer = nullptr;
  report(Gainer == H ? EventKind::AddRefOwns : EventKind::AddRefExtra, F.Cell);
  if (!Gainer) {
    // A loop could add references without end.
    if (++O.Spare > 3)
      escape(H->Object);
    return;
  }
  if (Gainer->In != NoId)
    reportAt(Gainer->In, EventKind::SharedIn, Gainer->Cell);
  endClaim(*Gainer);
  Gainer->Flags = Holder::Owner;
  Gainer->ReleasedAt = NoId;
  report(EventKind::Owns, Gainer->Cell);
}

/// \p H is null or unset. False if the path ends there.
bool OwnershipStep::releaseNothing(const Fact &F, Holder &H) {
  if (State.OriginExposed)
    return true;
  if (H.Object == Holder::Unset) {
    report(EventKind::ReleasedUnset, F.Cell);
    return false;
  }
  if (F.has(Fact::MayBeNull))
    return true;
  const Object *Failure = H.hasObject() ? &objectOf(H) : nullptr;
  if (Failure && Failure->is(Object::Untested) &&
      Graph.Facts[Failure->Source].has(Fact::MustCheck))
    report(EventKind::UncheckedUse, F.Cell, Failure->Source);
  else if (Failure ? !Failure->is(Object::Excused | Object::Untested |
                                  Object::Doubtful)
                   : !H.is(Holder::Stale))
    report(EventKind::ReleasedNull, F.Cell, Failure ? Failure->Source : NoId);
  return false;
}

bool OwnershipStep::release(const Fact &F) {
  Holder *H = find(F.Cell);
  if (!H || !H->canOwn())
    return true;
  if (!H->hasObject() || objectOf(*H).is(Object::Failed))
    return releaseNothing(F, *H);

  Object &O = objectOf(*H);
  const uint32_t Id = H->Object;
  if (!F.has(Fact::MayBeNull) && O.is(Object::MaybeNull)) {
    O.Flags &= ~Object::MaybeNull;
    seal(O, Fate::Dereferenced);
  }
  if (H->is(Holder::Stale))
    read(*H);
  if (H->is(Holder::Owner) || isSmart(*H))
    settleSpares(Id);
  // A copy pays for storage that a call has put out of sight, and that a
  // rewrite would release as well.
  if (O.is(Object::Kept) && F.Cell != Origin && !H->is(Holder::Owner) &&
      !Graph.Cells[Origin].diesWithScope())
    report(EventKind::Escaped, Origin);
  // The code goes by the count to know how many releases are left.
  if (O.Spare && F.has(Fact::CountIsRead) && O.is(Object::Acquired))
    escape(Id);
  Holder *Giver = H;
  if (O.Spare) {
    --O.Spare;
    O.Flags |= Object::Repaid;
    report(EventKind::ReleasedExtra, F.Cell);
    report(EventKind::LetGo, F.Cell);
    return true;
  }
  if (isSmart(*H))
    if (Holder *Raw = find(Id, [&](Holder &Other) {
          return Other.is(Holder::Owner) && !isSmart(Other) &&
                 !O.is(Object::Entry);
        })) {
      report(EventKind::Escaped, Raw->Cell);
      Giver = Raw;
    }
  if (!Giver->is(Holder::Owner) && !obtain(*H, /*FromSmart=*/true)) {
    // It may give back the reference that a field has by another interface.
    if (O.is(Object::Escaped | Object::Counted) ||
        (O.Keeper != NoId && !Graph.Cells[O.Keeper].diesWithScope() &&
         Graph.Cells[O.Keeper].Kind == CellKind::Pointer))
      return true;
    const Event::Flag Detail = flagIf(O.is(Object::Handle), Event::OfHandle);
    // Two callees may well find a field empty. The machine knows if they do.
    const bool MayBeEmpty =
        F.has(Fact::ByCallee) && O.is(Object::MaybeNull) && O.is(Object::Entry);
    if (O.EndedAt != NoId && !MayBeEmpty)
      report(EventKind::ReleasedAgain, F.Cell, O.EndedAt, Detail);
    else if (O.EndedAt == NoId)
      report(EventKind::ReleasedBorrowed, F.Cell, O.Source, Detail);
    escape(Id);
    return true;
  }
  if (F.has(Fact::CountIsRead))
    O.Flags |= Object::Counted;
  giveUp(*Giver);
  return true;
}

} // namespace clang::tidy::d3d12
