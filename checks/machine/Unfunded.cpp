// Pointers that a run leaves in an owner which lives on, after the last
// reference that was theirs has been released.

#include "checks/machine/Machine.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::d3d12::vm {

/// Whether \p Keeper is part of an object whose destructor is sure to release
/// it.
bool Machine::releasesAtEnd(State S, Symbol Object, Place Keeper,
                            const Routine &Root) {
  const Kind *Of = nullptr;
  Place Field = Keeper;
  for (; Field; Field = W[Field].Parent) {
    const Routine *Method = W[Field].NamedBy;
    Of = Method ? Code.kind(Method->Body.Owner, Method->Body.At.File) : nullptr;
    if (Of && Of->hasDestructor())
      break;
  }
  if (!Field)
    return false;
  S.Books.find(Object)->Guess = nullptr;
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

/// The objects that have no reference left.
static llvm::SmallVector<Symbol> spentObjects(const Ledger &Books) {
  llvm::SmallVector<Symbol> Spent;
  for (const auto &[Id, Each] : Books.Accounts)
    if (Each.Sort == Account::Reference && Each.Origin == Account::Obtained &&
        !Each.IsLost && !Each.IsProbed && !Each.Balance && Each.Released)
      Spent.push_back(Id);
  llvm::sort(Spent);
  return Spent;
}

static bool stillHolds(const Home &Keeper, Symbol Object, const State &S,
                       const World &W) {
  return !Keeper.Dropped && W.isLasting(Keeper.Where) &&
         S.Memory.lookup(Keeper.Where).symbol() == Object;
}

void Machine::collectUnfunded(State &S, const Routine &Root) {
  for (const Symbol Id : spentObjects(S.Books)) {
    const Account &Known = *S.Books.find(Id);
    for (const Home &Each : Known.Homes) {
      if (!stillHolds(Each, Id, S, W))
        continue;
      if (W[Each.Where].Lends && !Known.Gained && !IsDriven)
        miscount(S, Miscount::ReleasedForSmart, Id, Each.Where, Known.Released);
      else if (Known.Gained && !Known.Guess && Each.Stored && !Each.IsPaid &&
               !W[Each.Where].IsSmart && releasesAtEnd(S, Id, Each.Where, Root))
        miscount(S, Miscount::KeptUncounted, Id, Each.Where, Each.Stored);
    }
  }
}

void Machine::collectBorrowers(State &S, const Routine &Root) {
  for (const Symbol Id : spentObjects(S.Books)) {
    const Account &Known = *S.Books.find(Id);
    const Home *Payer = llvm::find_if(Known.Homes, [&](const Home &Each) {
      return Each.IsPaid && Each.Stored && W.isLasting(Each.Where);
    });
    if (Known.Gained || Payer == Known.Homes.end())
      continue;
    const Home &Lender = Known.Homes.front();
    if (!Lender.Stored && stillHolds(Lender, Id, S, W) &&
        (W[Lender.Where].Lends || releasesAtEnd(S, Id, Lender.Where, Root)))
      miscount(S, Miscount::ReleasedForLender, Id, Payer->Where,
               W[Payer->Where].IsSmart ? Payer->Stored : Known.Released)
          .Alias = Code.spelling(W.label(Lender.Where));
  }
}

} // namespace clang::tidy::d3d12::vm
