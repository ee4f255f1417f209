// Whether the GPU may be using an object: from its recording into a command
// list, through the submit, to the wait.

#include "checks/solver/Ownership.h"

namespace clang::tidy::d3d12 {

void OwnershipStep::record(const Fact &F) {
  Holder *H = find(F.Cell);
  if (!H || !H->hasObject() || H->is(Holder::Status) ||
      !Graph.Cells[Origin].GpuObject)
    return;
  Object &O = objectOf(*H);
  O.Flags |= Object::Referenced;
  seal(O, F.has(Fact::Perhaps) ? Fate::Referenced : Fate::Recorded);
  if (F.has(Fact::Unseen))
    O.Flags |= Object::MaybeInFlight;
  if (!F.has(Fact::Perhaps)) {
    O.Flags |= Object::Recorded;
    O.List = F.Source;
  }
}

void OwnershipStep::submit(const Fact &F) {
  if (Origin == NoId && !F.has(Fact::Unseen))
    State.Gpu = (State.Gpu & GpuStep::Unloaded) | GpuStep::Submitted |
                flagIf(F.has(Fact::Perhaps), GpuStep::MayHaveWaited);
  for (Object &O : State.Objects) {
    // Whoever was given the object may keep it for the unseen submit.
    if (!O.is(Object::Referenced) ||
        (F.has(Fact::Unseen) && O.is(Object::Shared)))
      continue;
    O.Flags |= Object::MaybeInFlight;
    const bool SameList =
        F.Source == NoId || O.List == NoId || F.Source == O.List;
    if (O.is(Object::Recorded) && SameList &&
        !F.has(Fact::Perhaps | Fact::Unseen)) {
      O.Flags = (O.Flags & ~Object::Recorded) | Object::InFlight;
      O.SubmittedAt = Now;
    }
  }
}

void OwnershipStep::wait(const Fact &F) {
  if (Origin == NoId)
    State.Gpu |=
        F.has(Fact::Perhaps) ? GpuStep::MayHaveWaited : GpuStep::Waited;
  for (Object &O : State.Objects) {
    O.Flags &= ~Object::InFlight;
    O.SubmittedAt = NoId;
    if (F.has(Fact::Perhaps) || !O.is(Object::MaybeInFlight))
      continue;
    O.Flags &= ~Object::MaybeInFlight;
    if (!O.is(Object::Recorded))
      O.Flags &= ~Object::Referenced;
  }
}

} // namespace clang::tidy::d3d12
