// Pointers that a run leaves in an owner which lives on, after the last
// reference that was theirs has been released.

#include "checks/machine/Machine.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::d3d12::vm {

/// Whether the method that has stored it is of a class whose destructor is sure
/// to release it.
bool Machine::releasesAtEnd(State S, Symbol Object, const Home &Keeper,
                            const Routine &Root) {
  const Function &Setter = Trails[Keeper.Stored].front().In->Body;
  const Kind *Of = Code.kind(Setter.Owner, Setter.At.File);
  Place Field = Keeper.Where;
  while (W[Field].Kind == PlaceInfo::Element)
    Field = W[Field].Parent;
  if (!Of || !Of->hasDestructor() || W[Field].Kind != PlaceInfo::Field)
    return false;
  const llvm::SaveAndRestore Unheard(Miscounts, {});
  S.Books.Deadline = 0;
  S.Books.Guess = {};
  Frames.push_back({&Root, &Of->End, 0});
  runDestructors(S, W[Field].Parent, *Of, 0);
  Frames.pop_back();
  return llvm::any_of(Miscounts, [&](const Miscount &Each) {
    return Each.Kind == Miscount::ReleasedAgain && Each.Object == Object &&
           !Each.IsGuessed;
  });
}

void Machine::collectUnfunded(State &S, const Routine &Root) {
  llvm::SmallVector<Symbol> Suspects;
  for (const auto &[Id, Each] : S.Books.Accounts)
    if (Each.Sort == Account::Reference && Each.Origin == Account::Obtained &&
        !Each.IsLost && !Each.IsProbed && !Each.Balance && Each.Released)
      Suspects.push_back(Id);
  llvm::sort(Suspects);
  for (const Symbol Id : Suspects) {
    const Account &Known = *S.Books.find(Id);
    for (const Home &Each : Known.Homes) {
      if (Each.Dropped || !W.isLasting(Each.Where) ||
          S.Memory.lookup(Each.Where).symbol() != Id)
        continue;
      if (W[Each.Where].Lends && !Known.Gained)
        miscount(S, Miscount::ReleasedForSmart, Id, Each.Where, Known.Released);
      else if (Known.Gained && !Known.Guess && Each.Stored && !Each.IsPaid &&
               !W[Each.Where].IsSmart && releasesAtEnd(S, Id, Each, Root))
        miscount(S, Miscount::KeptUncounted, Id, Each.Where, Each.Stored);
    }
  }
}

} // namespace clang::tidy::d3d12::vm
