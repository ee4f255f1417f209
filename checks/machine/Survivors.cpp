// Objects of the user's COM classes that are handed out with a count which
// their holders cannot bring to zero.

#include "checks/machine/Machine.h"
#include "checks/machine/Reach.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::d3d12::vm {

/// How many calls of its Release() delete it, if that is certain.
std::optional<unsigned> Machine::releasesToEnd(State S, Symbol Object) {
  constexpr unsigned MaxReleases = 8;
  const Value Self{Value::Number, Object};
  const Routine *Release =
      Code.method(Memory(W, S).classOf(W.target(Self)), hashOf("Release"));
  const llvm::SaveAndRestore Succeeds(InjectsFailures, false);
  const llvm::SaveAndRestore Unheard(Miscounts, {});
  const unsigned Guesses = S.Done.Guesses;
  for (unsigned Count = 1; Release && Count <= MaxReleases; ++Count) {
    States After = call(*Release, {S}, Self);
    if (After.empty())
      break;
    if (llvm::any_of(After, [&](const State &Each) {
          return Each.Objects.lookup(Object).IsDead;
        }))
      return Count;
    S = std::move(After.front());
    if (After.size() > 1 || S.Done.Guesses != Guesses || !S.Books.exact(Object))
      break;
  }
  return std::nullopt;
}

/// Whether it is a smart field that nothing but a constructor writes.
bool Machine::isSetForGood(Place Holder) {
  const Name Label = W.label(Holder);
  return W[Holder].IsSmart && W[Holder].Kind == PlaceInfo::Field &&
         !Seen.mayBeUsed(Code, Label) &&
         llvm::none_of(Code.Routines, [&](const Routine &Each) {
           return Each.Body.Role != Function::Constructor &&
                  Each.Body.Role != Function::Destructor &&
                  llvm::is_contained(Each.Body.Writes, Label);
         });
}

/// Whether every pointer to \p Block is such a field.
bool Machine::isHeldForGood(const State &S, Symbol Block) {
  return llvm::all_of(S.Memory, [&](const auto &Cell) {
    return W[Cell.first].Label == ClassField ||
           W.objectAt(Cell.second) != Block || isSetForGood(Cell.first);
  });
}

void Machine::collectSurvivors(State &S) {
  llvm::SmallVector<Symbol> Suspects;
  for (const auto &[Id, Each] : S.Books.Accounts)
    if (Each.Sort == Account::SelfCounting && Each.isOwed())
      Suspects.push_back(Id);
  llvm::sort(Suspects);
  for (const Symbol Id : Suspects) {
    const llvm::SetVector<Symbol> Outside =
        Reach(W, S).from({0, W.objectAt(S.Result)}, Id);
    // Any of the pointers to it may own a reference.
    unsigned Holders = W.objectAt(S.Result) == Id;
    llvm::SmallVector<Place> Inner;
    for (const auto &[Where, Held] : S.Memory)
      if (W[Where].Label != ClassField && W.objectAt(Held) == Id) {
        ++Holders;
        if (const Symbol Block = blockOf(W, S, Where);
            Block == Id || !Outside.contains(Block))
          Inner.push_back(Where);
      }
    const unsigned Needed =
        Outside.contains(Id) ? releasesToEnd(S, Id).value_or(0) : 0;
    const Account &Known = *S.Books.find(Id);
    if (Needed > Holders && !Known.Homes.empty()) {
      miscount(S, Miscount::Surplus, Id, Known.Homes.front().Where,
               Known.Gained);
      continue;
    }
    for (const Home &Each : Known.Homes)
      if (Needed == Holders && llvm::is_contained(Inner, Each.Where) &&
          isSetForGood(Each.Where) &&
          isHeldForGood(S, blockOf(W, S, Each.Where)))
        miscount(S, Miscount::Cycle, Id, Each.Where, Each.Stored);
  }
}

} // namespace clang::tidy::d3d12::vm
